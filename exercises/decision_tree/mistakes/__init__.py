from exercises.decision_tree.mistakes import impurity, splitting

__all__ = ["impurity", "splitting"]
