"""Loads maps, and packs them, so that a saved file does not need the export's folder."""

import bpy
import numpy as np

MIPMAP_SIDE = 512


def load(path, is_srgb):
    """Once for each file and colour space."""
    key = f"{path} {path.stat().st_mtime} {is_srgb}"
    for image in bpy.data.images:
        if image.get("halflight_source") == key:
            return image
    image = bpy.data.images.load(str(path))
    image["halflight_source"] = key
    image.colorspace_settings.name = "sRGB" if is_srgb else "Non-Color"
    image.alpha_mode = "CHANNEL_PACKED"
    image.pack()
    return image


def mipmaps(image):
    """Its mipmaps side by side along the bottom, for the lookups that need a blur: see mapLevel."""
    if "halflight_mipmaps" in image:
        return image["halflight_mipmaps"]
    scaled = image.copy()
    scaled.scale(MIPMAP_SIDE, MIPMAP_SIDE)
    level = np.empty((MIPMAP_SIDE, MIPMAP_SIDE, 4), np.float32)
    scaled.pixels.foreach_get(level.ravel())
    bpy.data.images.remove(scaled)
    sheet = np.zeros((MIPMAP_SIDE, 2 * MIPMAP_SIDE, 4), np.float32)
    while (side := len(level)) > 1:
        sheet[:side, 2 * (MIPMAP_SIDE - side) :][:, :side] = level
        level = level.reshape(side // 2, 2, side // 2, 2, 4).mean((1, 3))
    made = bpy.data.images.new(image.name + " mipmaps", 2 * MIPMAP_SIDE, MIPMAP_SIDE, alpha=True)
    # Blender holds a 16-bit image as linear floats.
    made.colorspace_settings.name = "Non-Color" if image.is_float else image.colorspace_settings.name
    made.alpha_mode = "CHANNEL_PACKED"
    made.pixels.foreach_set(sheet.ravel())
    made.pack()
    image["halflight_mipmaps"] = made
    return made
