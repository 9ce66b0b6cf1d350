#include <stdatomic.h>

struct screen {
  atomic_int width, height, frames;
  char *_Atomic photograph;
};
extern struct screen screen;

struct speaker {
  atomic_int is_open, loud_samples;
};
extern struct speaker speaker;
