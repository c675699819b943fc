"""One neuron with a sigmoid activation, and a layer of them."""

from numpy.typing import ArrayLike

from reference._arrays import Indices, Vector, as_matrix, as_vector, paired, require, same_length
from reference.activations import sigmoid


def perceptron_z(x: ArrayLike, w: ArrayLike, w0: float) -> float:
    """z = w₀ + Σ xᵢwᵢ."""
    x, w = paired(x=x, w=w)
    return float(w0 + x @ w)


def perceptron_output(x: ArrayLike, w: ArrayLike, w0: float) -> float:
    """ŷ = σ(z)."""
    return float(sigmoid(perceptron_z(x, w, w0)))


def perceptron_classes(X: ArrayLike, w: ArrayLike, w0: float) -> Indices:
    """For each row of X, 1 where ŷ ≥ 0.5, that is where z ≥ 0, and otherwise 0."""
    w = as_vector(w, "w")
    z = w0 + as_matrix(X, "X", columns=len(w)) @ w
    return (z >= 0).astype(int)


def decision_boundary(w: ArrayLike, w0: float) -> tuple[float, float]:
    """The slope and intercept of the line w₀ + w₁x₁ + w₂x₂ = 0, solved for x₂."""
    w = as_vector(w, "w")
    require(len(w) == 2, "the boundary is a line only for two weights")
    w1, w2 = w
    require(w2, "with a second weight of zero, the boundary has no slope")
    return float(-w1 / w2), float(-w0 / w2)


def perceptron_layer(x: ArrayLike, W: ArrayLike, w0: ArrayLike) -> Vector:
    """yⱼ = σ(w₀ⱼ + Σ xᵢWᵢⱼ): W has a row for each input and a column for each output."""
    x, w0 = as_vector(x, "x"), as_vector(w0, "w0")
    W = as_matrix(W, "W", columns=len(w0))
    same_length(x=x, W=W)
    return sigmoid(w0 + x @ W)
