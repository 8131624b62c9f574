import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { fileStem, offerFile } from '../../platform/files.ts';
import { daylight } from '../../render/daylight.ts';
import { Button } from '../../ui/button.tsx';
import { Chart, type ChartSpec, chartPicture, type Series, seriesColour } from './chart.ts';
import { Unbroken } from './unbroken.tsx';

/** An upright screen shares its height with the field. */
const HEIGHT_SHARES = { ofWidth: 0.66, ofScreen: 0.3, ofUprightScreen: 0.22 };
const LEAST_HEIGHT_PX = 150;

/** A chart as wide as its parent, with a legend in which `figureOf` gives each series a figure. */
export function Plot({
  spec,
  figureOf,
}: {
  spec: ChartSpec;
  figureOf?(series: Series, index: number): string;
}): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const chart = useRef<Chart | undefined>(undefined);
  const [width, setWidth] = useState(0);
  const light = daylight.value;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    observer.observe(holder.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const ofScreen = innerHeight > innerWidth ? HEIGHT_SHARES.ofUprightScreen : HEIGHT_SHARES.ofScreen;
    const height = Math.max(LEAST_HEIGHT_PX, Math.min(width * HEIGHT_SHARES.ofWidth, innerHeight * ofScreen));
    const fontPx = Math.round(0.78 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
    const made = new Chart(holder.current as HTMLElement, spec, {
      width,
      height: Math.round(height),
      fontPx,
      light,
    });
    chart.current = made;
    return () => {
      chart.current = undefined;
      made.dispose();
    };
  }, [width, light, spec.series.map(({ colour, look }) => colour + look).join()]);
  useLayoutEffect(() => chart.current?.update(spec), [spec]);
  return (
    <figure class="plot">
      <div ref={holder} class="plot-canvas" role="img" aria-label={spec.title} />
      <ul class="plot-legend">
        {spec.series.map((series, i) => (
          <li key={i}>
            <span class={`swatch ${series.look ?? ''}`} style={{ color: seriesColour(series, light) }} />
            <span>
              <Unbroken text={series.label} />
            </span>
            <b>{figureOf?.(series, i)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

export function SavePlotButton({ spec }: { spec: ChartSpec }): JSX.Element {
  const save = async (): Promise<void> => {
    offerFile(`${fileStem(spec.title)}.png`, await chartPicture({ ...spec, marker: undefined }), 'image/png');
  };
  return (
    <Button icon="download" label={t('Save the plot as PNG')} onClick={save}>
      {t('PNG')}
    </Button>
  );
}
