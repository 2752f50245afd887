/** A still figure as a live stream, in place of a camera. */
export function drawnCamera(wall: string, figure: string): MediaStream {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
  const stream = canvas.captureStream();
  const pen = canvas.getContext('2d');
  if (!pen) return stream;
  pen.fillStyle = wall;
  pen.fillRect(0, 0, 640, 480);
  pen.fillStyle = figure;
  pen.arc(320, 190, 90, 0, 2 * Math.PI);
  pen.moveTo(520, 490);
  pen.ellipse(320, 490, 200, 190, 0, 0, 2 * Math.PI);
  pen.fill();
  return stream;
}
