import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { FRAME, toYuv } from './yuv.ts';

const HEADER = `YUV4MPEG2 W${FRAME.width} H${FRAME.height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;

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
