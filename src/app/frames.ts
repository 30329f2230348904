/** The video's present picture, in a form that can be handed to a worker. Undefined if it was lost meanwhile. */
export async function grabFrame(video: HTMLVideoElement): Promise<VideoFrame | ImageBitmap | undefined> {
  try {
    // A VideoFrame costs the page no copy. But some phones give it as the sensor lies, which only a bitmap puts upright.
    const frame = 'VideoFrame' in globalThis ? new VideoFrame(video) : undefined;
    if (frame?.displayWidth === video.videoWidth && frame.displayHeight === video.videoHeight) return frame;
    frame?.close();
  } catch {
    // A bitmap may still work.
  }
  return createImageBitmap(video).catch(() => undefined);
}
