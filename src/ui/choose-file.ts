export function chooseFile(onFile: (file: File) => unknown, wanted: { accept?: string; capture?: string } = {}): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, wanted);
  input.addEventListener('change', () => input.files?.[0] && onFile(input.files[0]));
  input.click();
}

/** Opens the phone's own camera app, or a file picker on a computer. */
export const choosePhoto = (onPhoto: (file: File) => unknown): void =>
  chooseFile(onPhoto, { accept: 'image/*', capture: 'environment' });
