from exercises.knn.mistakes import distance, neighbors, prediction, votes

__all__ = ["distance", "neighbors", "prediction", "votes"]
