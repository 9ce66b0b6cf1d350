// Plays the Java side's part for the APK's own library. It reads one command a line, prints each call
// that the library makes to the activity, and ends each answer with a line of counts.
#define _GNU_SOURCE
#include "phone.h"
#include <dlfcn.h>
#include <jni.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { KEYCODE_BACK = 4 };

static struct JNINativeInterface_ functions;
static struct JNIInvokeInterface_ machine_functions;
static JNIEnv env = &functions;
static JavaVM machine = &machine_functions;
static void *library;
static char *files_folder, *locale;

int __android_log_write(int, const char *, const char *message) { return printf("log %s\n", message); }
void *ANativeWindow_fromSurface(void *, void *surface) { return surface; }
void ANativeWindow_release(void *) {}

// An object is a C string, and a method is its name and signature.
static jint attach(JavaVM *, void **found, void *) { return *found = &env, 0; }
static jint detach(JavaVM *) { return puts("detached"), 0; }
static jint get_machine(JNIEnv *, JavaVM **found) { return *found = &machine, 0; }
static jobject same(JNIEnv *, jobject object) { return object; }
static jint push_frame(JNIEnv *, jint) { return 0; }
static void clear_exception(JNIEnv *) {}
static jsize length(JNIEnv *, jstring text) { return strlen((char *)text); }

static void region(JNIEnv *, jstring text, jsize start, jsize count, jchar *units) {
  for (jsize at = 0; at < count; at++) units[at] = ((char *)text)[start + at];
}

static jmethodID find_method(JNIEnv *, jclass, const char *name, const char *signature) {
  char *method;
  return asprintf(&method, "%s%s", name, signature) < 0 ? NULL : (jmethodID)method;
}

static jobject call_for_text(JNIEnv *, jobject, jmethodID method, const jvalue *) {
  return (jobject)(strstr((char *)method, "filesFolder") ? files_folder : strstr((char *)method, "locale") ? locale : NULL);
}

static void call(JNIEnv *, jobject, jmethodID method, const jvalue *arguments) {
  char *types = strchr((char *)method, '(') + 1;
  flockfile(stdout);
  printf("call %.*s", (int)(types - 1 - (char *)method), (char *)method);
  for (int at = 0; types[at] == 'I'; at++) printf(" %d", arguments[at].i);
  puts("");
  funlockfile(stdout);
}

#define QUAD(name, ...) ((void (*)())dlsym(library, "Java_quad_1native_QuadNative_" #name))(&env, "", ##__VA_ARGS__)
#define OURS(name) ((void (*)())dlsym(library, "Java_app_pocketarcade_Native_" #name))(&env, "")

static int insets[4];

static void measure(void) {
  void (*metrics)(void *, void *, float, int, int, int, int) = dlsym(library, "Java_app_pocketarcade_Native_setMetrics");
  metrics(&env, "", 1.5f, insets[0], insets[1], insets[2], insets[3]);
  QUAD(surfaceOnSurfaceChanged, "surface", screen.width, screen.height);
  OURS(wake);
}

static void give_surface(int width, int height) {
  screen.width = width;
  screen.height = height;
  screen.has_surface = 1;
  QUAD(surfaceOnSurfaceCreated, "surface");
  measure();
}

static void take_surface(void) {
  OURS(awaitSurfaceTaken);
  QUAD(surfaceOnSurfaceDestroyed, "surface");
  screen.has_surface = 0;
}

static void obey(const char *line) {
  void (*touch)(void *, void *, int, int, float, float) = dlsym(library, "Java_quad_1native_QuadNative_surfaceOnTouch");
  int a, b, c, d;
  char *path;
  if (sscanf(line, "touch %d %d %d %d", &a, &b, &c, &d) == 4) touch(&env, "", a, b, c, d);
  else if (sscanf(line, "insets %d %d %d %d", &a, &b, &c, &d) == 4) memcpy(insets, (int[]){a, b, c, d}, sizeof insets);
  else if (sscanf(line, "photograph %ms", &path) == 1) screen.photograph = path;
  else if (sscanf(line, "surface %d %d", &a, &b) == 2) give_surface(a, b);
  else if (!strcmp(line, "measure\n")) measure();
  else if (!strcmp(line, "create\n")) QUAD(activityOnCreate, "activity");
  else if (!strcmp(line, "resume\n")) QUAD(activityOnResume), OURS(wake);
  else if (!strcmp(line, "pause\n")) QUAD(activityOnPause), OURS(wake), OURS(awaitPaused);
  else if (!strcmp(line, "lose-surface\n")) take_surface();
  else if (!strcmp(line, "glimpse\n")) give_surface(screen.width, screen.height), take_surface();
  else if (!strcmp(line, "headphones\n")) speaker.is_open = 0;
  else if (!strcmp(line, "destroy\n")) QUAD(activityOnDestroy), OURS(wake), OURS(awaitStopped);
  else if (!strcmp(line, "back\n")) QUAD(surfaceOnKeyDown, KEYCODE_BACK), QUAD(surfaceOnKeyUp, KEYCODE_BACK);
  else if (strcmp(line, "\n")) abort();
}

int main(int, char **arguments) {
  setlinebuf(stdout);
  files_folder = arguments[2], locale = arguments[3];
  machine_functions = (struct JNIInvokeInterface_){.AttachCurrentThread = attach, .DetachCurrentThread = detach};
  functions = (struct JNINativeInterface_){
      .NewGlobalRef = same, .GetObjectClass = same, .PopLocalFrame = same, .PushLocalFrame = push_frame,
      .ExceptionClear = clear_exception, .GetMethodID = find_method, .CallObjectMethodA = call_for_text,
      .CallVoidMethodA = call, .GetStringLength = length, .GetStringRegion = region, .GetJavaVM = get_machine};
  library = dlopen(arguments[1], RTLD_NOW | RTLD_DEEPBIND);
  if (!library || chdir("/")) return puts(dlerror()), 1;
  ((int (*)())dlsym(library, "JNI_OnLoad"))(&machine, NULL);
  for (char line[4096]; fgets(line, sizeof line, stdin);) {
    obey(line);
    printf("counts %d %d %d %d %ld\n", screen.frames, screen.photograph != NULL, speaker.is_open, speaker.loud_samples, clock() / 1000);
  }
  _exit(0);
}
