#include <stdatomic.h>

struct screen {
  atomic_int width, height, frames, has_surface;
  char *_Atomic photograph;
};
extern struct screen screen;

struct speaker {
  atomic_int is_open, loud_samples;
};
extern struct speaker speaker;
