// Type-checked in a project that has no React.
import "halflight";

const view = document.createElement("half-light");
view.look = "a.look.json";
view.set("camera.fov", view.look.camera.fov + (await view.preloadModel("a.glb")).plainParts.length);
view.addEventListener("change", (event) => event.detail.error?.file?.length);
// @ts-expect-error It is read-only.
view.parts = [];
