"""The reference library's time beside scikit-learn's, on one thread, at 100 and 10,000 rows.

python -m benchmarks.reference [ROWS ...]
"""

import argparse
import math
import time
import warnings
from collections.abc import Callable

import numpy as np
from sklearn import cluster, decomposition, linear_model, metrics, model_selection, preprocessing
from sklearn.datasets import make_blobs
from sklearn.exceptions import ConvergenceWarning
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

from reference import classification_metrics, losses, regression_metrics, workflow
from reference.clustering import DBSCAN, KMeans, initial_centers
from reference.decision_tree import DecisionTree
from reference.gradient_descent import descend
from reference.knn import KNearestNeighbors
from reference.linear_regression import LinearRegression
from reference.logistic_regression import LogisticRegression
from reference.naive_bayes import CategoricalNaiveBayes, GaussianNaiveBayes, MultinomialNaiveBayes
from reference.neural_network import NeuralNetwork
from reference.pca import PCA, low_rank_approximation

FEATURES = 8
Job = Callable[[], object]


def contests(rows: int) -> dict[str, tuple[Job, Job]]:
    """Ours and theirs, for each job. A model is fitted, then predicts a fifth as many rows."""
    rng = np.random.default_rng(0)
    X, classes = make_blobs(rows, FEATURES, centers=4, cluster_std=6, random_state=0)
    X = preprocessing.scale(X)
    y = X @ rng.normal(size=FEATURES) + rng.normal(50, 1, rows)
    binary, guesses, counts = classes % 2, rng.integers(0, 2, rows), rng.integers(0, 5, X.shape)
    y_hat, chances = y + rng.normal(size=rows), rng.uniform(0.01, 0.99, rows)
    weights = [rng.normal(size=shape) for shape in ((FEATURES, 16), 16, (16, 1), 1)]
    plane, eps = X[:, :2], 6 / math.sqrt(rows)  # about ten neighbours at any size

    def scored(ours, theirs, *inputs):
        return lambda: ours(*inputs), lambda: theirs(*inputs)

    def trained(ours, theirs, X, y):
        def job(model):
            return lambda: model.fit(X, y).predict(X[: rows // 5])

        return job(ours), job(theirs)

    def their_low_rank():
        svd = decomposition.TruncatedSVD(3, random_state=0)
        return svd.inverse_transform(svd.fit_transform(X))

    return {
        "MAE": scored(regression_metrics.mae, metrics.mean_absolute_error, y, y_hat),
        "RMSE": scored(regression_metrics.rmse, metrics.root_mean_squared_error, y, y_hat),
        "R²": scored(regression_metrics.r2, metrics.r2_score, y, y_hat),
        "Accuracy": scored(
            classification_metrics.accuracy, metrics.accuracy_score, binary, guesses
        ),
        "F1": scored(classification_metrics.f1, metrics.f1_score, binary, guesses),
        "Cross-entropy": scored(losses.binary_cross_entropy, metrics.log_loss, binary, chances),
        "Cross-validation, 5 folds": (
            lambda: workflow.cross_validation_score(
                LinearRegression, X, y, workflow.k_fold_indices(rows, 5)
            ),
            lambda: model_selection.cross_val_score(
                linear_model.LinearRegression(), X, y, scoring="neg_mean_squared_error"
            ),
        ),
        "Linear regression": trained(LinearRegression(), linear_model.LinearRegression(), X, y),
        "Gradient descent, 100 passes (theirs is stochastic)": (
            lambda: descend(X, y, np.zeros(FEATURES + 1), 0.1, 100),
            lambda: linear_model.SGDRegressor(max_iter=100, tol=None).fit(X, y),
        ),
        "Logistic regression, 200 steps (theirs is L-BFGS)": trained(
            LogisticRegression(), linear_model.LogisticRegression(), X, binary
        ),
        "KNN, k = 5": trained(KNearestNeighbors(5), KNeighborsClassifier(5), X, classes),
        "Categorical naive Bayes": trained(
            CategoricalNaiveBayes(5), CategoricalNB(), counts, classes
        ),
        "Multinomial naive Bayes": trained(
            MultinomialNaiveBayes(), MultinomialNB(), counts, classes
        ),
        "Gaussian naive Bayes": trained(GaussianNaiveBayes(), GaussianNB(), X, classes),
        "Decision tree, grown in full": trained(
            DecisionTree(), DecisionTreeClassifier(criterion="entropy"), X, classes
        ),
        "Neural network, 50 Adam steps": trained(
            NeuralNetwork(weights, 0.01, 50),
            MLPClassifier(16, "tanh", batch_size=rows, max_iter=50, n_iter_no_change=50),
            X,
            binary,
        ),
        "K-means, k = 4": scored(
            KMeans(4).fit, cluster.KMeans(4, init=initial_centers(X, 4), tol=0).fit, X
        ),
        "DBSCAN, 2 features": scored(DBSCAN(eps, 5).fit, cluster.DBSCAN(eps).fit, plane),
        "PCA, k = 3": (
            lambda: PCA(3).fit(X).transform(X),
            lambda: decomposition.PCA(3).fit_transform(X),
        ),
        "Low-rank approximation": (lambda: low_rank_approximation(X, 3), their_low_rank),
    }


def milliseconds(job: Job) -> float:
    """The least CPU time of three runs."""
    times = []
    for _ in range(3):
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return 1000 * min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[100, 10_000])
    warnings.simplefilter("ignore", ConvergenceWarning)
    print("| Job | Rows | Reference, ms | scikit-learn, ms | Ratio |\n" + "| --- " * 5 + "|")
    with threadpool_limits(1):
        for rows in parser.parse_args().rows:
            for name, jobs in contests(rows).items():
                ours, theirs = map(milliseconds, jobs)
                print(f"| {name} | {rows:,} | {ours:.2f} | {theirs:.2f} | {ours / theirs:.2f} |")


if __name__ == "__main__":
    main()
