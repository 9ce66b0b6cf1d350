// AAudio with no device behind it: it pulls samples, and counts those that could be heard.
#include "phone.h"
#include <pthread.h>
#include <unistd.h>

enum { FRAMES = 1024, CHANNELS = 2 };

struct speaker speaker;
static int (*pull)(void *, void *, void *, int);
static void *source;
static pthread_t thread;

#define IGNORED(name) \
  int name() { return 0; }
IGNORED(AAudioStreamBuilder_delete)
IGNORED(AAudioStreamBuilder_setBufferCapacityInFrames)
IGNORED(AAudioStreamBuilder_setChannelCount)
IGNORED(AAudioStreamBuilder_setDirection)
IGNORED(AAudioStreamBuilder_setErrorCallback)
IGNORED(AAudioStreamBuilder_setFormat)
IGNORED(AAudioStreamBuilder_setFramesPerDataCallback)
IGNORED(AAudioStreamBuilder_setPerformanceMode)
IGNORED(AAudioStreamBuilder_setSampleRate)
IGNORED(AAudio_convertResultToText)

int AAudio_createStreamBuilder(void **builder) { return *builder = &speaker, 0; }
int AAudioStreamBuilder_openStream(void *, void **stream) { return *stream = &speaker, 0; }
void AAudioStreamBuilder_setDataCallback(void *, void *callback, void *data) { pull = callback, source = data; }

static void *play(void *stream) {
  while (speaker.is_open) {
    float samples[FRAMES * CHANNELS];
    pull(stream, source, samples, FRAMES);
    for (int at = 0; at < FRAMES * CHANNELS; at++) speaker.loud_samples += samples[at] > 0.01f;
    usleep(23000);
  }
  return NULL;
}

int AAudioStream_requestStart(void *stream) {
  speaker.is_open = 1;
  return pthread_create(&thread, NULL, play, stream);
}

int AAudioStream_close(void *) {
  speaker.is_open = 0;
  return pthread_join(thread, NULL);
}
