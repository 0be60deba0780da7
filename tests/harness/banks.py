"""Small banks whose right option is the one that starts with "true"."""

import yaml


def question(name, **fields):
    wrong = [{"wrong": f"false {name}/{n}", "note": f"Note on {name}/{n}."} for n in range(3)]
    return {
        "id": name,
        "prompt": f"Question {name}?",
        "options": [{"right": f"true {name}"}, *wrong],
        "explanation": f"Because of {name}. " + "The working goes on at some length. " * 6 + "End.",
        **fields,
    }


def topic(key, name, size, **fields):
    questions = [question(f"{key}{n}") for n in range(size)]
    return {"topic": key, "name": name, "questions": questions, **fields}


def write_bank(folder, name, *topics):
    content = {"title": name.title(), "topics": list(topics)}
    (folder / f"{name}.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")


def write_usual_banks(folder):
    folder.mkdir(exist_ok=True)
    write_bank(
        folder,
        "course",
        topic("svm", "Support vector machines", 20, area="Classifiers"),
        topic("pca", "Principal components", 3, area="Unsupervised learning"),
        topic("kmeans", "K-means", 1, area="Unsupervised learning"),
    )
    write_bank(folder, "history", topic("france", "France", 12))
