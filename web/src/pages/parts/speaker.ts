// Plays a program's sounds, one after another.

// A program may make sounds faster than they can be heard.
const LONGEST_QUEUE_SECONDS = 3;

let context: AudioContext | undefined;
let busyUntil = 0;

export async function playSound(wave: Uint8Array): Promise<void> {
  context ??= new AudioContext();
  void context.resume();
  const buffer = await context.decodeAudioData(wave.slice().buffer);
  const start = Math.max(context.currentTime, busyUntil);
  if (start < context.currentTime + LONGEST_QUEUE_SECONDS) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start);
    busyUntil = start + buffer.duration;
  }
}
