export const BENCHMARK_TEXT = {
  heading: 'Benchmark',
  flying: 'Flying over the island',
  herd: (count: number): string => `${count.toLocaleString('en')} creatures`,
  hidden: 'The page was hidden for part of the run, so these figures are too slow.',
  report: 'Report',
  copy: 'Copy the report',
  back: 'Back to the title',
};
