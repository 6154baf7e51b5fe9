/* A stand-in for libnvidia-ml.so.1. It rereads the file named by FAKE_NVML at every sample.
 *
 * Line 1 is the version of the running driver, which must be the VERSION of this library.
 * Each further line is one sample, taken in turn, with a word for each card: a load, a negated
 * NVML error code, "hang" or "crash".
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST = 8, VERSION_MISMATCH = 18 };
static char cards[MOST][16];
static unsigned count, taken;

static int read_sample(void) {
  char lines[MOST][128];
  unsigned n = 0;
  FILE *file = fopen(getenv("FAKE_NVML"), "r");
  while (n < MOST && fgets(lines[n], sizeof lines[n], file)) n++;
  fclose(file);
  count = 0;
  for (char *word = strtok(lines[1 + taken % (n - 1)], " \n"); word; word = strtok(NULL, " \n"))
    strcpy(cards[count++], word);
  return atoi(lines[0]) == VERSION ? 0 : VERSION_MISMATCH;
}

int nvmlInitWithFlags(unsigned flags) { return read_sample(); }

int nvmlShutdown(void) { return 0; }

int nvmlDeviceGetCount_v2(unsigned *result) {
  int error = read_sample();
  taken++;
  *result = count;
  return error;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, char **card) {
  *card = cards[index];
  return 0;
}

int nvmlDeviceGetUtilizationRates(char *card, unsigned *gpu_and_memory) {
  while (!strcmp(card, "hang")) pause();
  if (!strcmp(card, "crash")) raise(SIGKILL);
  if (atoi(card) < 0) return -atoi(card);
  gpu_and_memory[0] = atoi(card);
  gpu_and_memory[1] = 7;
  return 0;
}
