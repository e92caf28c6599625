import { along, distance, length, midway, times, unit } from '../model/vector.js';
import type { Mark } from '../story/story.js';
import { drawOutline, type Frame } from './frame.js';

const NORMAL_PIXELS = 38;
const MOST_NORMALS = 100;

/** These lie under the figures, and the rest over them. */
export function isBackdrop({ kind }: Mark): boolean {
  return kind === 'ghost' || kind === 'path' || kind === 'beam';
}

/** A crowd of arrows and large dots would hide the figures, so there only small dots stay. */
function thinned(marks: readonly Mark[]): readonly Mark[] {
  if (marks.filter(({ kind }) => kind === 'normal').length <= MOST_NORMALS) return marks;
  return marks
    .filter(({ kind }) => kind !== 'normal' && kind !== 'velocity')
    .map((mark) => (mark.kind === 'point' ? { ...mark, small: true } : mark));
}

export function marksAt(marks: readonly Mark[], time: number): readonly Mark[] {
  return thinned(marks.filter(({ during }) => !during || (during[0] <= time && time <= during[1])));
}

export function drawMark(frame: Frame, mark: Mark): void {
  const { pen, camera, labels } = frame;
  switch (mark.kind) {
    case 'ghost':
      drawOutline(
        frame,
        mark.figure,
        mark.offset,
        { ink: mark.figure.ink, width: 1.25, dashed: true, opacity: 0.8, fill: 0.06 },
        mark.margin,
      );
      break;
    case 'path': {
      const points = mark.points.map((point) => camera.toScreen(point));
      pen.line(points, { ink: mark.ink, width: 1.25, dashed: !mark.faint, opacity: mark.faint ? 0.3 : 0.6 });
      break;
    }
    case 'beam': {
      const from = camera.toScreen(mark.origin);
      const pastTheEdge = distance(from, times(camera.size, 0.5)) + length(camera.size);
      const to = along(from, camera.oriented(unit(mark.direction)), Math.min(mark.length * camera.scale, pastTheEdge));
      pen.line([from, to], { ink: 'b', opacity: 0.7 });
      break;
    }
    case 'span': {
      const [from, to] = [camera.toScreen(mark.from), camera.toScreen(mark.to)];
      pen.line([from, to], { ink: 'contact', width: 2.5 });
      labels.avoid(from, to);
      labels.add(mark.label, midway(from, to), 'contact');
      break;
    }
    case 'point': {
      const at = camera.toScreen(mark.at);
      pen.dot(at, mark.small ? 2.5 : 4, mark.ink);
      labels.avoid(at, at);
      labels.add(mark.label, at, mark.ink);
      break;
    }
    case 'normal': {
      const from = camera.toScreen(mark.at);
      const to = along(from, camera.oriented(mark.direction), NORMAL_PIXELS);
      pen.arrow(from, to, { ink: 'normal', width: 2 });
      labels.avoid(from, to);
      labels.add(mark.label, to, 'normal');
      break;
    }
    case 'velocity': {
      const [from, to] = [camera.toScreen(mark.at), camera.toScreen(along(mark.at, mark.velocity, frame.arrowTime))];
      pen.arrow(from, to, { ink: mark.ink, width: 2, opacity: 0.85 });
      labels.avoid(from, to);
      labels.add(mark.label, to, mark.ink);
      break;
    }
  }
}
