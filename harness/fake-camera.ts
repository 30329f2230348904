import { writeFileSync } from 'node:fs';
import sharp from 'sharp';

export const FRAME = { width: 1280, height: 960 };
const HEADER = `YUV4MPEG2 W${FRAME.width} H${FRAME.height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;

function toYuv(rgb: Buffer): Uint8Array {
  const { width, height } = FRAME;
  const yuv = new Uint8Array(width * height * 1.5);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = y * width + x;
      const red = rgb[pixel * 3] ?? 0;
      const green = rgb[pixel * 3 + 1] ?? 0;
      const blue = rgb[pixel * 3 + 2] ?? 0;
      const colour = width * height + (y >> 1) * (width / 2) + (x >> 1);
      yuv[pixel] = 16 + 0.257 * red + 0.504 * green + 0.098 * blue;
      yuv[colour] = 128 - 0.148 * red - 0.291 * green + 0.439 * blue;
      yuv[colour + (width * height) / 4] = 128 + 0.439 * red - 0.368 * green - 0.071 * blue;
    }
  }
  return yuv;
}

/**
 * A video file for Chromium to take as its camera. Chromium loops it and reads it afresh for every frame, so
 * writing over it changes the scene, and a test need not race a clock.
 */
export class FakeCamera {
  constructor(readonly file: string) {
    writeFileSync(file, Buffer.concat([Buffer.from(HEADER), toYuv(Buffer.alloc(FRAME.width * FRAME.height * 3, 110))]));
  }

  async show(picture: string | Buffer): Promise<void> {
    const rgb = await sharp(picture)
      .resize({ ...FRAME, fit: 'contain', background: '#555' })
      .removeAlpha()
      .raw()
      .toBuffer();
    writeFileSync(this.file, Buffer.concat([Buffer.from(HEADER), toYuv(rgb)]), { flag: 'r+' });
  }
}
