// AAudio with no device behind it: it pulls samples, and counts those that could be heard.
#include "hardware.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { FRAMES = 960, CHANNELS = 2, NATIVE_RATE = 48000 };

static struct {
  atomic_int is_open, loud_samples;
} speaker;
static int (*pull)(void *, void *, void *, int);
static void *source;
static pthread_t thread;
static atomic_int is_started;

#define IGNORED(name) \
  int name() { return 0; }
IGNORED(AAudioStreamBuilder_delete)
IGNORED(AAudioStreamBuilder_setFormat)
IGNORED(AAudioStreamBuilder_setPerformanceMode)

static void require(int condition) {
  if (!condition) abort();
}

void AAudioStreamBuilder_setChannelCount(void *, int channels) { require(channels == CHANNELS); }
void AAudioStreamBuilder_setSampleRate(void *, int rate) { require(rate == NATIVE_RATE); }
int AAudio_createStreamBuilder(void **builder) { return *builder = &speaker, 0; }
int AAudioStreamBuilder_openStream(void *, void **stream) { return *stream = &speaker, 0; }
void AAudioStreamBuilder_setDataCallback(void *, void *callback, void *data) { pull = callback, source = data; }

// As on a phone, a stream whose device has changed never plays again.
static void *play(void *stream) {
  while (is_started && speaker.is_open) {
    float samples[CHANNELS * FRAMES];
    pull(stream, source, samples, FRAMES);
    for (int at = 0; at < FRAMES; at++) speaker.loud_samples += samples[CHANNELS * at] > 0.01f;
    usleep(20000);
  }
  return NULL;
}

int AAudioStream_requestStart(void *stream) {
  speaker.is_open = is_started = 1;
  return pthread_create(&thread, NULL, play, stream);
}

int AAudioStream_requestStop(void *) { return is_started = 0; }

int AAudioStream_close(void *) {
  require(!is_started);
  speaker.is_open = 0;
  return pthread_join(thread, NULL);
}

HARDWARE(jboolean, isSpeakerOpen) { return speaker.is_open; }
HARDWARE(jint, loudSamples) { return speaker.loud_samples; }
HARDWARE(void, plugInHeadphones) { speaker.is_open = 0; }
