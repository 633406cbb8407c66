"""A figure's shadow on the floor, drawn for each way that it can face."""

import numpy as np
from numpy.typing import NDArray

from clashapp.assets.meshes.mesh import Mesh

TURNS, PIXELS, POINTS = 16, 64, 60_000
# How far along x and z a shadow falls for each unit of height. It matches StageLighting.qml.
FALL = np.array([0.547, -0.676])
# The share of the picture that is left free on each side, for the soft edge.
MARGIN = 0.09
Floats = NDArray[np.float64]


def shadows(mesh: Mesh) -> tuple[list[list[float]], bytes]:
    """For each turn its middle and its size, and all the pictures in one column, as a PGM file."""
    points, frames, pictures = _scatter(mesh), [], []
    for angle in np.arange(TURNS) * 2 * np.pi / TURNS:
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        spots = points[:, ::2] @ turn + points[:, 1:2] * FALL
        low, high = spots.min(axis=0), spots.max(axis=0)
        middle, size = (low + high) / 2, (high - low) / (1 - 2 * MARGIN)
        frames.append([round(float(figure), 3) for figure in (*middle, *size)])
        pictures.append(_picture((spots - middle) / size + 0.5, points[:, 1]))
    # Qt turns a texture upside down as it loads it.
    column = np.concatenate(pictures[::-1])
    header = f"P5 {PIXELS} {PIXELS * TURNS} 255\n".encode()
    return frames, header + (column * 255).astype(np.uint8).tobytes()


def _scatter(mesh: Mesh) -> Floats:
    """Points that lie evenly on the surface."""
    corners, rng = np.array(mesh.points)[np.array(mesh.triangles)], np.random.default_rng(1)
    sides = corners[:, 1:] - corners[:, :1]
    areas = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1)
    chosen = corners[rng.choice(len(areas), POINTS, p=areas / areas.sum())]
    return np.asarray((chosen * rng.dirichlet((1, 1, 1), POINTS)[..., None]).sum(axis=1))


def _picture(spots: Floats, heights: Floats) -> Floats:
    """One shadow's picture, darkest at the feet."""
    picture, (columns, rows) = np.zeros((PIXELS, PIXELS)), (spots * PIXELS).astype(int).T
    np.maximum.at(picture, (rows, columns), np.clip(1 - 0.14 * heights, 0.55, 1))
    gaps = np.subtract.outer(np.arange(PIXELS), np.arange(PIXELS))
    blur = np.exp(-(gaps**2) / 2.6)
    blur /= blur[PIXELS // 2].sum()
    return np.asarray(blur @ picture @ blur)
