"""Writes the files beside it with NumPy and SciPy themselves."""

import numpy as np
import scipy.sparse
from numpy.typing import NDArray

counting: NDArray[np.int64] = np.arange(24).reshape(2, 3, 4)
arrays: dict[str, NDArray[np.generic]] = {}
for code in ["f2", "f4", "f8", "f16", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8"]:
    values = {"f": (counting - 12) / 4, "i": counting - 12, "u": counting * 11}[code[0]]
    for order, name in (("<", "little"), (">", "big")):
        arrays[f"{code} {name} C"] = values.astype(order + code)
        arrays[f"{code} {name} F"] = np.asfortranarray(values.astype(order + code))
arrays["b1 little C"] = counting % 3 == 0
np.savez_compressed("types.npz", allow_pickle=False, **arrays)

np.savez_compressed(
    "odd.npz",
    tiny=np.array([2.0**-24, 65504], dtype="f2"),
    scalar=2.5,
    empty=[],
    word="ASS",
    complex=np.array([1j]),
    object=np.array([None]),
    record=np.zeros(1, dtype=[("a", "f8")]),
    nan=np.asfortranarray([[0, 0, 0], [np.nan, 0, 0]]),
)

matrix = scipy.sparse.coo_array(([1.0, 2.0, 3.0, 0.5], ([1, 0, 1, 1], [2, 1, 0, 2])), shape=(2, 3))
for form in ("coo", "csr", "csc", "dia"):
    scipy.sparse.save_npz(f"{form}.npz", matrix.copy().asformat(form))

flags = scipy.sparse.coo_array(([True, True, True], ([0, 0, 1], [1, 1, 0])), shape=(2, 2))
scipy.sparse.save_npz("flags.npz", flags)
vector = scipy.sparse.coo_array(([1.0, 2.0, 0.5], ([2, 0, 2],)), shape=(4,))
scipy.sparse.save_npz("vector-coo.npz", vector)
scipy.sparse.save_npz("vector-csr.npz", vector.tocsr())
scipy.sparse.save_npz("cube.npz", scipy.sparse.coo_array(np.arange(6.0).reshape(1, 2, 3)))
