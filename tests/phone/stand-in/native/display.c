// ANativeWindow and EGL, over Mesa. A window's surface is a buffer in memory, and a swap waits for the next refresh.
#include "hardware.h"
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { EGL_NONE = 0x3038, EGL_SURFACE_TYPE = 0x3033, EGL_PBUFFER_BIT = 1, EGL_SAMPLES = 0x3031 };
enum { EGL_WIDTH = 0x3057, EGL_HEIGHT = 0x3056, EGL_PLATFORM_SURFACELESS = 0x31DD };
enum { GL_RGBA = 0x1908, GL_UNSIGNED_BYTE = 0x1401 };
static const long NANOSECONDS = 1000000000;

static atomic_int refresh_rate, surface_number, width, height, frames;
static intptr_t window_in_use;
static char *_Atomic photograph_path;
static atomic_int is_watching, watched_x, watched_y, frame_of_change;
// Filling a frame in software takes longer than a refresh, so only those that a test looks at are filled.
static int is_filling;

typedef long (*function)();

static function mesa(const char *name) { return dlsym(dlopen("libEGL.so.1", RTLD_NOW), name); }
static function gl(const char *name) { return (function)mesa("eglGetProcAddress")(name); }

void *ANativeWindow_fromSurface(JNIEnv *env, jobject surface) {
  jfieldID field = (*env)->GetFieldID(env, (*env)->GetObjectClass(env, surface), "number", "I");
  intptr_t number = (*env)->GetIntField(env, surface, field);
  return number == surface_number ? (void *)number : NULL;
}

void ANativeWindow_release(void *window) {}

long eglGetDisplay(void *native) { return mesa("eglGetPlatformDisplay")(EGL_PLATFORM_SURFACELESS, NULL, NULL); }

// Like many phones, it has no multisampled config.
long eglChooseConfig(void *display, const int *wanted, void *configs, int room, int *found) {
  int changed[64], at = 0;
  for (; wanted[at] != EGL_NONE; at += 2) {
    if (wanted[at] == EGL_SAMPLES && wanted[at + 1] > 0) {
      *found = 0;
      return 1;
    }
    changed[at] = wanted[at];
    changed[at + 1] = wanted[at] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wanted[at + 1];
  }
  changed[at] = EGL_NONE;
  return mesa("eglChooseConfig")(display, changed, configs, room, found);
}

// It is slow, so that a surface can go away meanwhile. The buffer is square, since a real one turns with its window.
long eglCreateWindowSurface(void *display, void *config, void *window, void *attributes) {
  usleep(100000);
  if (!window || (intptr_t)window != surface_number) return 0;
  window_in_use = (intptr_t)window;
  int side = width > height ? width : height;
  int size[] = {EGL_WIDTH, side, EGL_HEIGHT, side, EGL_NONE};
  return mesa("eglCreatePbufferSurface")(display, config, size);
}

static void clear(int mask) {
  is_filling = photograph_path || is_watching;
  if (is_filling) gl("glClear")(mask);
}

static void draw(int mode, int count, int type, void *indices, int instances) {
  if (is_filling) gl("glDrawElementsInstanced")(mode, count, type, indices, instances);
}

void *eglGetProcAddress(const char *name) {
  if (!strcmp(name, "glClear")) return clear;
  if (!strcmp(name, "glDrawElementsInstanced")) return draw;
  return gl(name);
}

static void take_photograph(void) {
  int columns = width, rows = height;
  char *pixels = calloc(columns * rows, 4);
  gl("glReadPixels")(0, 0, columns, rows, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  FILE *file = fopen(photograph_path, "wb");
  fwrite(pixels, 4, columns * rows, file);
  fclose(file);
  free(pixels);
  free(atomic_exchange(&photograph_path, NULL));
}

// A key of the pad is purple at rest and mint while it is held. The moving field shows through it.
static void compare_watched_pixel(int frame) {
  struct { uint8_t red, green, blue, alpha; } colour;
  gl("glReadPixels")(watched_x, height - 1 - watched_y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &colour);
  if (colour.green > 180 && colour.green > colour.red + 60 && colour.blue > 140) {
    is_watching = 0;
    frame_of_change = frame;
  }
}

static void wait_for_refresh(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  long period = NANOSECONDS / refresh_rate;
  usleep((period - (now.tv_sec * NANOSECONDS + now.tv_nsec) % period) / 1000);
}

long eglSwapBuffers(void *display, void *surface) {
  if (window_in_use != surface_number) return 0;
  int frame = ++frames;
  if (is_filling && photograph_path) take_photograph();
  if (is_filling && is_watching) compare_watched_pixel(frame);
  wait_for_refresh();
  return 1;
}

HARDWARE(void, setRefreshRate, jint hertz) { refresh_rate = hertz; }

HARDWARE(void, setSurface, jint number, jint new_width, jint new_height) {
  width = new_width;
  height = new_height;
  surface_number = number;
}

HARDWARE(jint, frames) { return frames; }

HARDWARE(void, photograph, jstring path) {
  const char *name = (*env)->GetStringUTFChars(env, path, NULL);
  photograph_path = strdup(name);
  (*env)->ReleaseStringUTFChars(env, path, name);
}

HARDWARE(jboolean, isPhotographing) { return photograph_path != NULL; }

HARDWARE(void, watchPixel, jint x, jint y) {
  watched_x = x;
  watched_y = y;
  frame_of_change = 0;
  is_watching = 1;
}

HARDWARE(jint, frameOfChange) { return frame_of_change; }
