/** A picture with a grid on it, whose corners can be dragged or moved with the arrow keys, or boxed afresh. */

import { showPicture, type Grid } from "../core";
import { byId, element } from "../dom";
import { t, type Text } from "../language";

const MAX_MEGABYTES = 30;
const MAX_MEGAPIXELS = 60;
/** Larger pictures are scaled down to this. */
const MAX_SIDE = 1600;
const CORNERS = [
  "Top left corner",
  "Top right corner",
  "Bottom right corner",
  "Bottom left corner",
] as const;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** An arrow key moves a corner by this share of the picture. */
const KEY_STEP = 0.005;

/** A shorter drag, in screen pixels, is a slip. */
const LEAST_BOX = 12;

export type Point = [number, number];

/** A browser reads a picture's size without unpacking it. */
async function measured(file: File): Promise<HTMLImageElement> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new Error(t("this picture is over {0} MB; crop it or scale it down", MAX_MEGABYTES));
  const image = element("img", { src: URL.createObjectURL(file) });
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () =>
      reject(new Error(t("the browser cannot read this picture; try a PNG or a JPEG")));
  }).finally(() => URL.revokeObjectURL(image.src));
  if (image.width * image.height > MAX_MEGAPIXELS * 1e6)
    throw new Error(
      t("this picture has over {0} million pixels; crop it or scale it down", MAX_MEGAPIXELS),
    );
  return image;
}

export class Photo {
  private readonly canvas = byId<HTMLCanvasElement>("photo");
  private readonly handles = CORNERS.map((name, corner) => this.makeHandle(name, corner));
  private corners: Point[] = [];

  constructor(
    private readonly onMove: (corner: number, to: Point) => void,
    private readonly onBox: (corners: [Point, Point]) => void,
  ) {
    this.canvas.onpointerdown = (event) => this.startBox(event);
    this.canvas.parentElement?.append(...this.handles);
  }

  /** Shows a picture, and hands its pixels to the core. */
  async load(file: File): Promise<ImageData> {
    const image = await measured(file);
    const scale = Math.min(1, MAX_SIDE / Math.max(image.width, image.height));
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const context = Object.assign(this.canvas, { width, height }).getContext("2d", {
      willReadFrequently: true,
    });
    if (!context) throw new Error(t("the browser cannot draw this picture"));
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    const pixels = context.getImageData(0, 0, width, height);
    showPicture(pixels);
    byId("photo-lines").parentElement?.setAttribute("viewBox", `0 0 ${width} ${height}`);
    byId("picture").style.setProperty("--aspect", String(width / height));
    return pixels;
  }

  /** With no grid, only the picture shows. */
  draw(grid: Grid | undefined, lines: [Point, Point][]): void {
    const corners = (this.corners = grid?.corners ?? []);
    for (const handle of this.handles) handle.hidden = !grid;
    byId("photo-lines").setAttribute(
      "d",
      lines.map(([from, to]) => `M${from.join()}L${to.join()}`).join(""),
    );
    this.handles.forEach(({ style }, corner) => {
      const [x, y] = this.inside(corners[corner] ?? [0, 0]);
      style.left = `${(100 * x) / this.canvas.width}%`;
      style.top = `${(100 * y) / this.canvas.height}%`;
    });
  }

  /** Rings the middles of the cells that were read as lit, and of those that are doubtful. */
  mark(lit: Point[], doubtful: Point[], cellSide: number): void {
    const rings = (middles: Point[], radius: number): string =>
      middles.map(([x, y]) => `M${x},${y - radius}a${radius},${radius} 0 1 0 0.01,0`).join("");
    byId("photo-lit").setAttribute("d", rings(lit, cellSide / 10));
    byId("photo-doubts").setAttribute("d", rings(doubtful, cellSide / 3));
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / width;
    return this.inside([(clientX - left) * scale, (clientY - top) * scale]);
  }

  private startBox(start: PointerEvent): void {
    const [{ canvas }, from] = [this, this.pointOf(start)];
    const isBox = ({ clientX, clientY }: PointerEvent): boolean =>
      Math.min(Math.abs(clientX - start.clientX), Math.abs(clientY - start.clientY)) >= LEAST_BOX;
    canvas.setPointerCapture(start.pointerId);
    canvas.onpointermove = (event) => {
      const [x, y] = this.pointOf(event);
      byId("photo-box").setAttribute("d", `M${from.join()}H${x}V${y}H${from[0]}Z`);
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = null;
      byId("photo-box").removeAttribute("d");
      if (event.type === "pointerup" && isBox(event)) this.onBox([from, this.pointOf(event)]);
    };
  }

  private inside([x, y]: Point): Point {
    return [
      Math.min(Math.max(x, 0), this.canvas.width),
      Math.min(Math.max(y, 0), this.canvas.height),
    ];
  }

  private makeHandle(name: Text, corner: number): HTMLElement {
    const handle = element("button", {
      type: "button",
      className: "handle",
      ariaLabel: t(name),
    });
    handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
    handle.onpointermove = (event) => {
      if (handle.hasPointerCapture(event.pointerId)) this.onMove(corner, this.pointOf(event));
    };
    handle.onkeydown = (event) => {
      const [arrow, from, step] = [
        ARROWS[event.key],
        this.corners[corner],
        KEY_STEP * this.canvas.width,
      ];
      if (!arrow || !from) return;
      event.preventDefault();
      this.onMove(corner, this.inside([from[0] + step * arrow[0], from[1] + step * arrow[1]]));
    };
    return handle;
  }
}
