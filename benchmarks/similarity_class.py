"""A generated class for the similarity benchmark: independent answers, and disguises for copies.

In a template, «a|b|c» picks one option, earlier ones more often, and $NAME(x) expands an idiom. A
student mostly repeats their own choice of idiom, so honest students with like habits look alike.
"""

import ast
import builtins
import random
import re

IDIOMS = {
    "MEAN": "np.mean(@)|(@).mean()|np.sum(@) / len(@0)|sum(@) / len(@0)|np.average(@)|"
    "(1 / len(@0)) * np.sum(@)|float(np.mean(@))|np.sum(@) / @0.shape[0]|(@).sum() / @0.size",
    "SUM": "np.sum(@)|(@).sum()|sum(@)|float(np.sum(@))|np.sum(@, axis=0)|np.add.reduce(@)",
    "ABS": "np.abs(@)|abs(@)|np.absolute(@)|np.fabs(@)",
    "SQUARE": "(@) ** 2|np.square(@)|np.power(@, 2)|(@) * (@)|pow(@, 2)",
    "ROOT": "np.sqrt(@)|(@) ** 0.5|math.sqrt(@)|float(np.sqrt(@))|np.power(@, 0.5)|(@) ** (1 / 2)",
    "ARRAY": "|@ = np.array(@)|@ = np.asarray(@)|@ = np.asarray(@, dtype=float)|"
    "@ = np.array(@).astype(float)|@ = np.array(@, dtype=np.float64)|assert len(@) > 0",
    "SIZE": "len(@)|@.shape[0]|np.shape(@)[0]|np.size(@, 0)",
    "RETURN": "return @|result = @; return result|return (@)",
    "BIAS": "np.c_[np.ones(len(@)), @]|np.hstack([np.ones((@.shape[0], 1)), @])|"
    "np.column_stack((np.ones(len(@)), @))|np.insert(@, 0, 1, axis=1)|"
    "np.concatenate([np.ones((len(@), 1)), @], axis=1)",
    "DOT": "@ MATMUL w|np.dot(@, w)|@.dot(w)|np.matmul(@, w)|np.sum(@ * w, axis=1)",
}
PAIR = "$ARRAY{y_true}; $ARRAY{y_pred}; "
MISS = "«y_true - y_pred|y_pred - y_true|residuals(y_true, y_pred)|np.subtract(y_true, y_pred)»"
LOOP = (
    "total = «0|0.0»; «for i in range($SIZE{y_true}):; >t, p = y_true[i], y_pred[i]|"
    "for t, p in zip(y_true, y_pred):|for i, t in enumerate(y_true):; >p = y_pred[i]»; "
    ">«total +=|total = total +» "
)
COUNT = "«$SUM{(y_true == %s) & (y_pred == %s)}|$SUM{np.logical_and(y_true == %s, y_pred == %s)}»"
FIT = "«A = $BIAS{X}; y_hat = $DOT{A}|y_hat = «w[0] + X @ w[1:]|np.dot(X, w[1:]) + w[0]»»; "

# "; " ends a line, and each ">" at the start of one indents it.
ANSWERS = {
    "mae(y_true, y_pred)": PAIR + f"«$RETURN{{$MEAN{{$ABS{{{MISS}}}}}}}|"
    f"e = {MISS}; $RETURN{{$MEAN{{$ABS{{e}}}}}}|{LOOP}$ABS{{t - p}}; "
    f"return total / $SIZE{{y_true}}»",
    "mse(y_true, y_pred)": PAIR + f"«$RETURN{{$MEAN{{$SQUARE{{{MISS}}}}}}}|"
    f"e = {MISS}; s = $SQUARE{{e}}; return $MEAN{{s}}|"
    f"{LOOP}$SQUARE{{t - p}}; return total / $SIZE{{y_true}}»",
    "rmse(y_true, y_pred)": "«$RETURN{$ROOT{mse(y_true, y_pred)}}|"
    f"m = $MEAN{{$SQUARE{{{MISS}}}}}; return $ROOT{{m}}»",
    "mape(y_true, y_pred)": PAIR + f"«e = $ABS{{({MISS}) / y_true}}; "
    "return «$MEAN{e} * 100|100 * $MEAN{e}|$MEAN{e * 100}»|"
    f"{LOOP}$ABS{{(t - p) / t}}; return «100 * total|total * 100» / $SIZE{{y_true}}»",
    "r2(y_true, y_pred)": PAIR + f"res = $SUM{{$SQUARE{{{MISS}}}}}; "
    "«tot = $SUM{$SQUARE{y_true - $MEAN{y_true}}}|m = $MEAN{y_true}; "
    "tot = $SUM{$SQUARE{y_true - m}}|"
    "tot = np.var(y_true) * $SIZE{y_true}»; "
    "$RETURN{«1 - res / tot|1 - (res / tot)|(tot - res) / tot»}",
    "precision(y_true, y_pred)": f"«tp = {COUNT % (1, 1, 1, 1)}; fp = {COUNT % (0, 1, 0, 1)}|"
    "tp, fp, «fn, tn|_, _» = confusion_counts(y_true, y_pred)|«tp = 0; "
    "fp = 0|tp = fp = 0|tp, fp = 0, 0»; "
    "for t, p in zip(y_true, y_pred):; >if «t == 1 and p == 1|p == 1 and t == 1|t and p»:; "
    ">>tp += 1; "
    ">«elif p == 1|if t == 0 and p == 1|elif p and not t»:; >>fp += 1»; "
    "«if «tp + fp == 0|(tp + fp) == 0|not tp + fp»:; >return «0.0|0»; return tp / (tp + fp)|"
    "return tp / (tp + fp) if «tp + fp > 0|tp + fp|(tp + fp) != 0» else «0.0|0»»",
    "sigmoid(z)": "$ARRAY{z}; «$RETURN{«1|1.0» / («1 + np.exp(-z)|np.exp(-z) + 1|1 + np.e ** -z»)}|"
    "e = np.exp(«z|np.clip(z, -500, 500)»); return e / (1 + e)»",
    "softmax(Z)": "$ARRAY{Z}; «e = np.exp(Z - «np.max(Z, |Z.max(»axis=«1|-1», keepdims=True))|"
    "m = «np.max(Z, |Z.max(»axis=1)«[:, None]|.reshape(-1, 1)|[:, np.newaxis]»; s = Z - m; "
    "e = np.exp(s)»; "
    "«return e / «np.sum(e, |e.sum(»axis=«1|-1», keepdims=True)|"
    "t = «np.sum(e, |e.sum(»axis=1); return «e / t[:, None]|(e.T / t).T|e / t.reshape(-1, 1)»»",
    "cost(X, y, w)": "$ARRAY{X}; " + FIT + "e = «y_hat - y|y - y_hat»; "
    "$RETURN{«$SUM{$SQUARE{e}} / (2 * $SIZE{y})|$MEAN{$SQUARE{e}} / 2|0.5 * $MEAN{$SQUARE{e}}»}",
    "cost_gradient(X, y, w)": "$ARRAY{X}; n = $SIZE{y}; A = $BIAS{X}; e = $DOT{A} - y; "
    "«$RETURN{«A.T @ e / n|(1 / n) * np.dot(A.T, e)|A.T.dot(e) / n|e @ A / n»}|"
    "g = «np.zeros($SIZE{w})|np.zeros_like(w, dtype=float)|[0] * len(w)»; "
    "for j in range($SIZE{w}):; "
    ">g[j] = «$SUM{e * A[:, j]} / n|$MEAN{e * A[:, j]}|np.dot(A[:, j], e) / n»; return g»",
    "descend(X, y, w, alpha, steps)": "$ARRAY{w}; «costs = [cost(X, y, w)]|costs = []; "
    "costs.append(cost(X, y, w))»; "
    "«for i in range(steps):|for i in range(«0, steps|1, steps + 1»):|"
    "while len(costs) <= steps:»; >«w = gradient_step(X, y, w, alpha)|"
    "w = w - alpha * cost_gradient(X, y, w)|g = cost_gradient(X, y, w); "
    ">w = w - «alpha * g|g * alpha»»; "
    ">«costs.append(cost(X, y, w))|c = cost(X, y, w); >costs.append(c)|costs += [cost(X, y, w)]»; "
    "return «w, costs|w, np.array(costs)|(w, costs)»",
    "nearest_neighbors(X_train, x, k)": "$ARRAY{x}; «d = «np.linalg.norm(X_train - x, axis=1)|"
    "$ROOT{np.sum($SQUARE{X_train - x}, axis=1)}|[euclidean_distance(«r, x|"
    "x, r») for r in X_train]»|"
    "d = []; «for r in X_train:|for i in range($SIZE{X_train}):; >r = X_train[i]»; "
    ">d.append(«euclidean_distance(r, x)|$ROOT{$SUM{$SQUARE{r - x}}}»)»; "
    "«return np.argsort(d)[«:k|0:k»]|order = «np.argsort(d)|np.array(d).argsort()|"
    "sorted(range(len(d)), key=lambda i: d[i])»; return order[:k]»",
    "majority_vote(labels)": "«$RETURN{«np.bincount(labels).argmax()|"
    "np.argmax(np.bincount(labels))|"
    "Counter(labels).most_common(1)[0][0]|max(set(labels), key=list(labels).count)»}|"
    "v, c = np.unique(labels, return_counts=True); return v[«np.argmax(c)|c.argmax()»]|"
    "c = «dict()|Counter()»; for a in labels:; >«c[a] = c.get(a, 0) + 1|if a not in c:; "
    ">>c[a] = 0; "
    ">c[a] += 1»; "
    "return «max(c, key=c.get)|max(c.items(), key=lambda p: p[1])[0]|sorted(c, key=c.get)[-1]»»",
    "knn_predict(X_train, y_train, X_query, k)": "$ARRAY{y_train}; out = []; "
    "«for q in X_query:|for i in range($SIZE{X_query}):; >q = X_query[«i|i, :»]»; "
    ">near = «nearest_neighbors(X_train, q, k)|"
    "np.argsort(np.linalg.norm(X_train - q, axis=1))[:k]»; "
    ">«out.append(majority_vote(y_train[near]))|votes = «y_train[near]|"
    "[y_train[j] for j in near]»; "
    ">out.append(«majority_vote(votes)|np.bincount(votes).argmax()»)»; return «np.array(out)|out»",
}
TASKS = [header.partition("(")[0] for header in ANSWERS]
HABIT = 0.8  # how often a student repeats their own idiom
KEPT_NAMES = {*dir(builtins), *TASKS, "np", "math", "Counter", "residuals", "gradient_step"}
KEPT_NAMES |= {"confusion_counts", "euclidean_distance"}


def independent_answers(draw: random.Random) -> list[str]:
    habits = {name: _favoured(draw, options.split("|")) for name, options in IDIOMS.items()}

    def idiom(found: re.Match[str]) -> str:
        name, argument = found.groups()
        usual = draw.random() < HABIT
        form = habits[name] if usual else _favoured(draw, IDIOMS[name].split("|"))
        array = next(word for word in re.findall(r"(?<![\w.])[a-zA-Z]\w*+(?![(.])|$", argument))
        return form.replace("@0", array or "y").replace("@", argument).replace("MATMUL", "@")

    answers = []
    for header, body in ANSWERS.items():
        while "«" in body:
            body = re.sub(r"«([^«»]*)»", lambda found: _favoured(draw, found[1].split("|")), body)
        while "$" in body:
            body = re.sub(r"\$([A-Z]+)\{([^{}]*)\}", idiom, body)
        lines = [
            re.sub("^>*", lambda m: "    " * (1 + len(m[0])), x) for x in body.split("; ") if x
        ]
        answers.append("\n".join([f"def {header}:", *lines]))
    return answers


def _favoured(draw: random.Random, options: list[str]) -> str:
    return draw.choices(options, [1 / rank for rank in range(1, len(options) + 1)])[0]


def disguised(answer: str, draw: random.Random, *, padded: bool = False) -> str:
    """Renamed and commented, with independent lines swapped; if `padded`, with idle lines too."""
    tree = ast.parse(answer)
    names: dict[str, str] = {}
    for node in ast.walk(tree):
        field = {ast.Name: "id", ast.arg: "arg"}.get(type(node))
        if field and (old := getattr(node, field)) not in KEPT_NAMES:
            setattr(node, field, names.setdefault(old, f"value_{len(names)}"))
    body = tree.body[0].body
    for place in range(len(body) - 2):
        first, second = body[place : place + 2]
        if _independent(first, second) and _independent(second, first):
            body[place : place + 2] = second, first
    for _ in range(2 * padded):
        idle = draw.choice(["spare = {}", "assert {} > 0", "print('step', {})", "tmp = [0] * {}"])
        body.insert(draw.randrange(len(body)), ast.parse(idle.format(draw.randint(1, 999))).body[0])
    return "\n".join(f"{line}  # step {n}" for n, line in enumerate(ast.unparse(tree).split("\n")))


def _independent(first: ast.stmt, second: ast.stmt) -> bool:
    def names(node: ast.AST) -> set[str]:
        return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}

    return isinstance(first, ast.Assign) and not names(first.targets[0]) & names(second)
