// The Look's camera, lights, surroundings and pose. Its lengths are in model units, about `center`.
export const look = {{look}};

/** The Look's clip, by its name in the model; empty if it has none. */
export const clipName = {{quotedClipName}};

/** A model unit, which is half the model's diagonal, in metres at the Look's real height. */
export const unit = {{unit}};

/** The middle of the model's box, and a model unit, in the file's own units. */
export const center = [{{center}}];
export const sceneUnit = {{sceneUnit}};
