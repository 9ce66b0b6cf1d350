// Loaded as libEGL.so: Mesa, with window surfaces turned into buffers that can be photographed.
#include "phone.h"
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NONE = 0x3038, SURFACE_TYPE = 0x3033, PBUFFER = 1, SAMPLES = 0x3031, WIDTH = 0x3057, HEIGHT = 0x3056 };
enum { SURFACELESS = 0x31DD, RGBA = 0x1908, UNSIGNED_BYTE = 0x1401 };

struct screen screen;
static int is_drawing;

typedef long (*function)();

static function mesa(const char *name) { return dlsym(dlopen("libEGL.so.1", RTLD_NOW), name); }
static function gl(const char *name) { return (function)mesa("eglGetProcAddress")(name); }

long eglGetDisplay(void *) { return mesa("eglGetPlatformDisplay")(SURFACELESS, NULL, NULL); }

long eglChooseConfig(void *display, const int *wanted, void *configs, int room, int *found) {
  int changed[64], at = 0;
  for (; wanted[at] != NONE; at += 2) {
    changed[at] = wanted[at];
    changed[at + 1] = wanted[at] == SURFACE_TYPE ? PBUFFER : wanted[at + 1];
    if (wanted[at] == SAMPLES && wanted[at + 1] > 0) return *found = 0, 1;
  }
  changed[at] = NONE;
  return mesa("eglChooseConfig")(display, changed, configs, room, found);
}

long eglCreateWindowSurface(void *display, void *config, void *, void *) {
  usleep(100000);
  if (!screen.has_surface) return 0;
  int size[] = {WIDTH, screen.width, HEIGHT, screen.height, NONE};
  return mesa("eglCreatePbufferSurface")(display, config, size);
}

// An emulated processor needs seconds to fill a frame, so only those that are photographed are filled.
static void clear(int mask) {
  is_drawing = screen.photograph != NULL;
  if (is_drawing) gl("glClear")(mask);
}

static void draw(int mode, int count, int type, void *indices, int instances) {
  if (is_drawing) gl("glDrawElementsInstanced")(mode, count, type, indices, instances);
}

void *eglGetProcAddress(const char *name) {
  if (!strcmp(name, "glClear")) return clear;
  if (!strcmp(name, "glDrawElementsInstanced")) return draw;
  return gl(name);
}

long eglSwapBuffers(void *, void *) {
  if (is_drawing) {
    char *pixels = calloc(screen.width * screen.height, 4);
    gl("glReadPixels")(0, 0, screen.width, screen.height, RGBA, UNSIGNED_BYTE, pixels);
    FILE *file = fopen(screen.photograph, "wb");
    fwrite(pixels, 4, screen.width * screen.height, file);
    fclose(file);
    free(pixels);
    screen.photograph = NULL;
  }
  screen.frames++;
  usleep(16000);
  return 1;
}
