import { type Histogram, monitorEventLoopDelay } from 'node:perf_hooks';
import { Gauge, type Registry } from 'prom-client';

const SAMPLE_MS = 100;

const STATISTICS: Record<string, (delays: Histogram) => number> = {
  min: (delays) => delays.min,
  max: (delays) => delays.max,
  mean: (delays) => delays.mean,
  p50: (delays) => delays.percentile(50),
  p90: (delays) => delays.percentile(90),
  p99: (delays) => delays.percentile(99),
};

/** Node's samples include the time between them, and prom-client reports that as lag. These gauges replace its own. */
export function measureLag(registry: Registry): void {
  const delays = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  delays.enable();
  const statistics = Object.entries(STATISTICS);
  for (const [index, [statistic, read]] of statistics.entries()) {
    const name = `nodejs_eventloop_lag_${statistic}_seconds`;
    registry.removeSingleMetric(name);
    const collect = (): void => {
      gauge.set(delays.count === 0 ? 0 : Math.max(0, read(delays) / 1e9 - SAMPLE_MS / 1000));
      if (index === statistics.length - 1) delays.reset();
    };
    const help = `The event loop's lag since the last scrape: ${statistic}.`;
    const gauge: Gauge = new Gauge({ name, help, registers: [registry], collect });
  }
}
