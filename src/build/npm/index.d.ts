// @ts-ignore Only a project that has React's types uses them.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Look, MapSlot, PartialLook, Preset } from "./look.js";

export type { Look, MapSlot, PartialLook, Preset };

export type Vector = [x: number, y: number, z: number];

/** A URL, a file, or a model with its side files. */
export type Source = string | URL | Blob | ArrayLike<File>;

/** A box in the viewer's space, where the model's own has a `radius` of 1. */
export interface Bounds {
  center: [x: number, y: number, z: number];
  size: [x: number, y: number, z: number];
  radius: number;
}

export interface ClipInfo {
  /** For a clip from one of the Look's `animation.files`. */
  file?: string;
  name: string;
  /** In seconds. */
  duration: number;
  /** How far it carries the model along the ground; 0 if `inPlace` has nothing to take out. */
  travel: number;
  /** What holds the model all through the clip. */
  bounds: Bounds;
  boundsInPlace: Bounds;
}

export interface ModelInfo {
  triangles: number;
  /** In the file's order, without those that move nothing. */
  clips: ClipInfo[];
  /** The names that the Look's `morphs` can weigh. */
  morphs: string[];
  /** With a rig: the names of its nodes, and of those that its clips move. */
  joints?: string[];
  animatedJoints?: string[];
  /** The bounding box, in the file's units. */
  size: Vector;
  parts: string[];
  /** For each part that is a mesh with no material, the name in a Look's `parts` that they share. */
  bareParts?: Record<string, string>;
  warnings: string[];
  /** The paths of the given files that the model used, its own first. A zip counts as one. */
  files: string[];
  /** The side files that it needs and that were not found, relative to the model's folder. */
  missing: string[];
}

/** What `loadModel` would make of a model's parts, under the current technique. */
export interface ModelGuess {
  subject: "figure" | "plant" | "";
  /** The lights and the material that suit that subject. */
  setup: PartialLook;
  /** The overrides that it would put in the Look's `parts`. */
  guessedParts: NonNullable<PartialLook["parts"]>;
  /** The parts that the technique does not suit: those that become plain, hair or eyes. */
  plainParts: string[];
}

export interface LoadError extends Error {
  /** If the cause is that a side file is absent: all those that are known to be. */
  missing?: string[];
}

export interface PictureOptions {
  /** In pixels, up to 16,384. One side alone keeps the view's shape. */
  width?: number;
  height?: number;
  /** True leaves out the backdrop; false fills a transparent one with its colour. */
  transparent?: boolean;
  /** How many frames are averaged, from 1 to 4,096. The default gives a clean picture. */
  samples?: number;
  /** Draws this Look, and leaves the view as it is. */
  look?: PartialLook;
  time?: number;
}

export interface BitmapOptions extends PictureOptions {
  tile?: [left: number, bottom: number, width: number, height: number];
  /** Leaves the picture on screen until the view is next drawn. */
  stay?: boolean;
}

export interface Hit {
  part: string;
  point: Vector;
  normal: Vector;
  /** Linear. */
  color: Vector;
}

export interface BakedMesh {
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  indices: Uint32Array;
  thickness: Float32Array;
  occlusion: Float32Array;
  /** Nine factors a vertex. */
  bounce: Float32Array;
  parts: { name: string; firstIndex: number; indexCount: number }[];
}

export interface LoadError extends Error {
  /** The name that the Look has for the file which caused it. */
  file?: string;
}

export interface HalfLightEvents {
  load: CustomEvent<ModelInfo>;
  progress: CustomEvent<{ stage: "load" | "read" | "bake"; fraction: number }>;
  error: CustomEvent<LoadError>;
  /** `error` is why the Look went back to the one on screen. */
  change: CustomEvent<{ source: "camera" | "script"; error?: LoadError }>;
}

/** `<half-light>`. A bad value or file throws or rejects with an `Error`, and changes nothing. */
export interface HalfLightElement extends HTMLElement {
  preset: Preset | "";
  src: string;
  controls: "none" | "orbit" | "full" | "";
  poster: string;
  loading: "lazy" | "eager" | "";
  /** How many frames a still averages. It reads as text, and 1 turns stills off. */
  samples: number | string;
  paused: boolean;
  /** The clock, in seconds. */
  time: number;
  /**
   * A copy, with every value. In one that is set, a missing key takes its default.
   * A URL or null sets or removes the attribute.
   */
  get look(): Look;
  set look(look: PartialLook | string | URL | null | undefined);
  /** All that has been asked for so far is drawn. */
  readonly ready: Promise<void>;
  readonly parts: string[];
  /** What the last `load` event told. */
  readonly modelInfo?: ModelInfo;
  readonly canvas: HTMLCanvasElement;

  /** Changes one part of the Look, as in `set("lights.0.azimuth", 40)`. */
  set(path: string, value: unknown): void;
  loadModel(source: Source): Promise<ModelInfo>;
  loadMap(slot: MapSlot | "environment", source: Source, part?: string): Promise<void>;
  /** Reads a model for a Look that is yet to be set. */
  preloadModel(
    source: Source,
  ): Promise<ModelInfo & ModelGuess & { hasMaps: boolean; look?: PartialLook }>;
  /** Decodes an image or a panorama for a Look that is yet to be set. A panorama gives its sun. */
  preloadMap(
    source: Source,
  ): Promise<
    | { azimuth?: number; elevation?: number; color?: string; intensity?: number; size?: number }
    | undefined
  >;
  /** Says what a file's name in the Look stands for. */
  provide(name: string, source: Source): void;
  sourceOf(name: string): string | File[];
  cancel(): void;
  renderFrame(): void;
  toBlob(options?: PictureOptions): Promise<Blob>;
  toBitmap(options?: BitmapOptions): Promise<ImageBitmap>;
  /** Starts to compile what `pick` draws with, and says whether that is done. */
  preparePick(): boolean;
  /** In CSS pixels from the element's top left. */
  pick(x: number, y: number): Hit | null;
  project(point: Vector): { x: number; y: number; depth: number };
  /** Shows another Look on the left `split`, 0 to 1, of the view. Null ends it. */
  compare(look: PartialLook | null, split?: number, part?: string): Promise<void>;
  bakedMesh(): Promise<BakedMesh>;
  /** For the studio's export worker. Its layout changes between releases. */
  modelData(): Promise<unknown[]>;

  addEventListener<Type extends keyof HalfLightEvents>(
    type: Type,
    listener: (this: HalfLightElement, event: HalfLightEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: HalfLightElement, event: HTMLElementEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...call: Parameters<EventTarget["addEventListener"]>): void;
  removeEventListener<Type extends keyof HalfLightEvents>(
    type: Type,
    listener: (this: HalfLightElement, event: HalfLightEvents[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: HalfLightElement, event: HTMLElementEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...call: Parameters<EventTarget["removeEventListener"]>): void;
}

/** What `<half-light>` takes in JSX. Its events are in lower case, as React 19 has a custom element's. */
export type HalfLightProps = {
  [Name in "preset" | "src" | "controls" | "poster" | "loading" | "samples" | "time"]?: HalfLightElement[Name] | null;
} & {
  [Type in keyof HalfLightEvents as `on${Type}`]?: (event: HalfLightEvents[Type]) => void;
} & {
  look?: PartialLook | string | null;
  paused?: boolean | "" | null;
};

// @ts-ignore As above.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // React's own onLoad and the like never hear the element's events.
      "half-light": HalfLightProps &
        Omit<
          DetailedHTMLProps<HTMLAttributes<HalfLightElement>, HalfLightElement>,
          `on${Capitalize<keyof HalfLightEvents>}`
        >;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "half-light": HalfLightElement;
  }
}
