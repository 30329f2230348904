import { defineConfig } from 'vite';

// The bundle lies as deep in the package as its source does, so both find the models the same way.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { output: { chunkFileNames: '[name].js' } },
  },
});
