topic: decision-trees
name: Decision trees
area: Classifiers, ensembles and graphical models
aliases:
  - decision trees
  - trees
  - tree
  - decision tree
  - dt
  - cart
  - gini
  - entropy
  - information gain
questions:
  - id: decision-trees-rein-in
    difficulty: easy
    tags: [decision-trees.pruning]
    prompt: >-
      A decision tree is overfitting. Which change restricts how closely it can fit the training
      data?
    options:
      - right: Raise the minimum size of a leaf
      - wrong: Raise the maximum depth allowed for the tree
        note: Extra depth allows more splits, so the tree can fit more of the noise.
      - wrong: Lower the impurity gain needed for a split
        note: A lower bar admits weak splits, which are the ones most likely to be noise.
      - wrong: Standardise each feature before training
        note: Rescaling keeps the order of each feature's values, so the same partitions are found.
    explanation: >-
      Requiring more rows in each leaf stops the tree from carving out regions for single noisy
      examples. Each prediction then rests on more data. A depth limit or pruning after growth has a
      similar effect.

  - id: decision-trees-gini-three-classes
    difficulty: medium
    tags: [decision-trees.gini]
    prompt: >-
      A tree node holds 5 cats, 3 dogs and 2 rabbits. With species as the class, what is its Gini
      impurity?
    options:
      - right: "0.62"
      - wrong: "0.38"
        note: This is the sum of squared class shares. The impurity is 1 minus that sum.
      - wrong: "0.50"
        note: This is the error rate of predicting the majority class, a different impurity measure.
      - wrong: "1.49"
        note: This is the entropy in bits. Gini impurity is below 1 for any node.
    explanation: >-
      Gini impurity is 1 minus the sum of squared class shares: 1 − (0.25 + 0.09 + 0.04) = 0.62. It
      is the chance that two animals drawn from the node, with replacement, belong to different
      species.

  - id: decision-trees-rotated-data
    difficulty: medium
    tags: [decision-trees.instability, decision-trees.prediction]
    prompt: >-
      Points fill a square, and a CART tree classifies them perfectly with the single split x₁ > 0
      through its centre. You rotate the data by 45° and grow a new tree until its leaves are pure.
      What does its boundary look like?
    options:
      - wrong: A diagonal line made by one split
        note: A CART split tests one feature, so it cannot cut along a diagonal.
      - wrong: A right angle made by two splits
        note: >-
          A single corner leaves wedges of misclassified points along the diagonal, so the leaves
          are not pure.
      - wrong: A smooth curve made of many splits
        note: Each split is a straight, axis-parallel cut, so the boundary has corners.
      - right: A staircase made of many splits
    explanation: >-
      CART splits are parallel to the axes, so a diagonal boundary has to be approximated by a
      staircase. The classes are still linearly separable, but no single feature separates them.
      Adding the right linear combination as a feature would restore the one-split tree.

  - id: decision-trees-information-gain
    difficulty: hard
    tags: [decision-trees.information-gain, decision-trees.entropy]
    prompt: >-
      A node holds 8 positive and 8 negative examples. A split sends 4 of the positives to the left
      and all the other examples to the right. What is its information gain in bits? Take log₂3 =
      1.585.
    options:
      - wrong: "0.54"
        note: This averages the two child entropies equally. They must be weighted by size, 4 to 12.
      - wrong: "0.69"
        note: This is the entropy left after the split, not the amount removed.
      - right: "0.31"
      - wrong: "0.08"
        note: This subtracts the right child's whole entropy, without its weight of 12/16.
    explanation: >-
      The gain is the parent's entropy minus the size-weighted child entropy: 1 − (12/16) × 0.918 ≈
      0.31 bits. The left child is pure, with entropy 0. The right child has class shares 1/3 and
      2/3, so its entropy is log₂3 − 2/3 ≈ 0.918.
