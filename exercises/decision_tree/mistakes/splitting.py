from collections.abc import Callable
from typing import Any

import numpy as np

from exercises.decision_tree.mistakes.impurity import G, H, Measure, shares
from exercises.decision_tree.tasks import DecisionTree, OneDeeper, best_split, information_gain
from exercises.shorthand import declare
from reference import decision_tree as reference


def bits(y: Any) -> Any:
    return H(shares(y))


def gini_of(y: Any) -> Any:
    return G(shares(y))


def whole(left: Any, right: Any) -> Any:
    return bits(np.append(left, right))


def weighted(left: Any, right: Any, measure: Measure = bits) -> Any:
    return (len(left) * measure(left) + len(right) * measure(right)) / (len(left) + len(right))


BY_SIZE = " Weight each child's entropy by its share of the samples."
GINI = "You measure by Gini impurity. That is a fine criterion, but this unit's gain uses entropy."
UNWEIGHTED = "Both children count equally in your gain, whatever their sizes." + BY_SIZE
declare(
    information_gain,
    unweighted_mean=(UNWEIGHTED, lambda a, b: whole(a, b) - (bits(a) + bits(b)) / 2),
    unweighted_sum=(
        "You subtract both entropies in full." + BY_SIZE,
        lambda a, b: whole(a, b) - bits(a) - bits(b),
    ),
    weighted_by_counts=(
        "You weight by the children's sizes, without dividing by their total.",
        lambda a, b: whole(a, b) - len(a) * bits(a) - len(b) * bits(b),
    ),
    weights_exchanged=(
        "Each child has the other's weight." + BY_SIZE,
        lambda a, b: whole(a, b) - bits(a) - bits(b) + weighted(a, b),
    ),
    adds_right_child=(
        "You add the right child's term. Subtract both: brackets may be missing.",
        lambda a, b: whole(a, b) - (len(a) * bits(a) - len(b) * bits(b)) / (len(a) + len(b)),
    ),
    parent_as_sum=(
        "Your parent entropy is the sum of the children's. Join their labels, and take the "
        "entropy of those.",
        lambda a, b: bits(a) + bits(b) - weighted(a, b),
    ),
    children_only=("This is the entropy that remains. Subtract it from the parent's.", weighted),
    uses_gini=(GINI, lambda a, b: gini_of(np.append(a, b)) - weighted(a, b, gini_of)),
)


def split_by(measure: Measure, by_size: bool = True) -> Callable[[Any, Any], tuple[int, float]]:
    """A best_split that minimises `measure`, a function of shares along the last axis."""

    def split(X: Any, y: Any) -> tuple[int, float]:
        values = np.sort(X, axis=0)
        running = np.cumsum(y[np.argsort(X, axis=0), np.newaxis] == np.unique(y), axis=0)
        sides = np.array([running[:-1], running[-1] - running[:-1]])
        sizes = sides.sum(axis=-1)
        scores = measure(sides / sizes[..., np.newaxis]) * (sizes if by_size else 1)
        scores = np.where(values[:-1] < values[1:], scores.sum(axis=0).round(9), np.inf)
        feature, cut = divmod(int(scores.T.argmin()), len(scores))
        return feature, values[cut : cut + 2, feature].mean()

    return split


def entropies(p: Any) -> Any:
    return -np.sum(p * np.log2(p + 1e-12), axis=-1)


right_split = split_by(entropies)
by_gini = split_by(lambda p: 1 - np.sum(p**2, axis=-1))
unweighted = split_by(entropies, by_size=False)


def at_lower_value(X: Any, y: Any) -> Any:
    feature, threshold = right_split(X, y)
    return feature, X[X[:, feature] < threshold, feature].max()


def at_upper_value(X: Any, y: Any) -> Any:
    feature, threshold = right_split(X, y)
    return feature, X[X[:, feature] > threshold, feature].min()


def only_above_zero(X: Any, y: Any) -> Any:
    feature, threshold = right_split(X, y)
    left = X[:, feature] <= threshold
    gain = reference.information_gain(y[left], y[~left])
    return (feature, threshold) if gain > 1e-12 else (None, None)


HALFWAY = "You divide the samples rightly, but the threshold goes halfway between two values, "
declare(
    best_split,
    uses_gini=(GINI, by_gini),
    unweighted=(UNWEIGHTED, unweighted),
    smallest_gain=(
        "You keep the split with the smallest gain. The best has the largest.",
        split_by(lambda p: -entropies(p)),
    ),
    needs_a_gain=(
        "Where every split gains 0, you return none of them. Start the best gain below 0.",
        only_above_zero,
    ),
    at_lower_value=(HALFWAY + "not on the lower one.", at_lower_value),
    at_upper_value=(HALFWAY + "not on the upper one.", at_upper_value),
    reversed_pair=(
        "You return (threshold, feature). The feature comes first.",
        lambda X, y: right_split(X, y)[::-1],
    ),
    first_feature_only=(
        "You search only the first feature. Is the return inside the loop?",
        lambda X, y: right_split(X[:, :1], y),
    ),
    last_feature_only=(
        "Only the last feature can win. Do not reset the best gain for each feature.",
        lambda X, y: (X.shape[1] - 1, right_split(X[:, -1:], y)[1]),
    ),
    last_split=(
        "You return the last split that you try. Store the best gain too, whenever a split beats "
        "it.",
        lambda X, y: (X.shape[1] - 1, np.unique(X[:, -1])[-2:].mean()),
    ),
    skips_last_feature=(
        "You never try the last feature. X has no label column.",
        lambda X, y: right_split(X[:, :-1], y),
    ),
)


@DecisionTree.mistake(GINI)
class UsesGini(reference.DecisionTree):
    def choose_test(self, X: Any, y: Any) -> Any:
        return by_gini(X, y)


@DecisionTree.mistake("Your thresholds sit on a training value. Put them halfway to the next.")
class AtLowerValue(reference.DecisionTree):
    def choose_test(self, X: Any, y: Any) -> Any:
        return at_lower_value(X, y)


@DecisionTree.mistake("A value equal to the threshold goes right in your tree. Test with <=.")
class StrictTest(reference.DecisionTree):
    def predict(self, X: Any) -> Any:
        return super().predict(X + 1e-9)


@DecisionTree.mistake("Your tree asks one question more than max_depth. The root is at depth 0.")
class OneTooDeep(OneDeeper):
    pass


@DecisionTree.mistake("Your tree asks one question fewer than max_depth. The root is at depth 0.")
class OneTooShallow(reference.DecisionTree):
    def __init__(self, max_depth: int | None = None) -> None:
        super().__init__(max_depth and max_depth - 1)


@DecisionTree.mistake("Your tree grows past max_depth. Pass depth + 1 down to each child.")
class IgnoresDepth(reference.DecisionTree):
    def __init__(self, max_depth: int | None = None) -> None:
        super().__init__(None)


@DecisionTree.mistake("Your tree stops after one question. Split each child in the same way.")
class OneQuestion(reference.DecisionTree):
    def __init__(self, max_depth: int | None = None) -> None:
        super().__init__(1)


@DecisionTree.mistake("A leaf predicts its first sample's label. It needs the most frequent one.")
class FirstLabel(reference.DecisionTree):
    def fit(self, X: Any, y: Any) -> Any:
        self.relabel(super().fit(X, y).root_, X, y)
        return self

    def relabel(self, node: reference.Node, X: Any, y: Any) -> None:
        node.label = y[0]
        if node.test:
            left = X[:, node.test[0]] <= node.test[1]
            for child, side in zip(node.children, (left, ~left)):
                self.relabel(child, X[side], y[side])


@DecisionTree.mistake("predict takes the wrong branch. A value <= the threshold goes left.")
class SwapsChildren(reference.DecisionTree):
    def fit(self, X: Any, y: Any) -> Any:
        nodes = [super().fit(X, y).root_]
        for node in nodes:
            node.children = node.children[::-1]
            nodes.extend(node.children)
        return self
