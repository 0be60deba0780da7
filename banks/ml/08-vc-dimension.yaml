topic: vc-dimension
name: VC dimension
area: Learning foundations
aliases:
  - vc dimension
  - vc
  - vc dim
  - shattering
  - sample complexity
  - vapnik chervonenkis
questions:
  - id: vc-dimension-meaning
    difficulty: easy
    tags: [vc-dimension.definition]
    prompt: What is the Vapnik–Chervonenkis (VC) dimension of a class of binary classifiers?
    options:
      - right: The size of the largest set that it can label in every possible way
      - wrong: The largest n for which it can label every set of n points in every way
        note: One such set is enough. Other sets of the same size may fail.
      - wrong: The number of free parameters needed to specify one of its members
        note: The two often agree, but either can be far larger than the other.
      - wrong: The size of the smallest set that it cannot label in every possible way
        note: >-
          A small awkward set, such as three collinear points for lines, does not limit the
          dimension.
    explanation: >-
      The VC dimension is the size of the largest set on which the class can realise all labellings.
      It measures capacity: on such a set, a perfect fit is no evidence of having learnt anything.

  - id: vc-dimension-proof-recipe
    kind: card
    difficulty: easy
    tags: [vc-dimension.definition]
    prompt: >-
      To prove that a class has VC dimension exactly d, what two things must you show? Mind “some”
      and “every”.
    answer: >-
      That some set of d points can be given every labelling. And that for every set of d + 1
      points, some labelling is impossible.
    explanation: >-
      The lower bound needs one example, and the upper bound needs an argument about all sets. One
      awkward set of d + 1 points proves nothing.

  - id: vc-dimension-partial-evidence
    kind: multi
    difficulty: hard
    tags: [vc-dimension.definition, vc-dimension.shattering]
    prompt: >-
      A class H shatters one particular set of 5 points and fails to shatter one particular set of 3
      points. Which of these must be true?
    options:
      - right: It holds at least 32 hypotheses
      - wrong: It shatters no set of 6 points
        note: Nothing given bounds the VC dimension from above. It could be infinite.
      - wrong: It shatters every set of 2 points
        note: All of H might give the same label to some point outside the set of 5.
      - right: Its VC dimension is at least 5
      - right: It shatters some set of 4 points
    explanation: >-
      One shattered set of 5 gives a lower bound of 5, and needs 2⁵ = 32 different hypotheses. Every
      subset of a shattered set is shattered too. Failure on one set of 3 says nothing about other
      sets.

  - id: vc-dimension-verb
    kind: text
    difficulty: easy
    tags: [vc-dimension.shattering]
    prompt: >-
      A hypothesis class can produce every possible binary labelling of a set of points. In learning
      theory, the class is said to do what to the set? Give the verb.
    answer:
      - shatter
      - shatters
      - shattering
      - shattered
      - to shatter
      - shatter it
      - shatters it
      - it shatters it
      - shatter the set
      - shatters the set
      - it shatters the set
      - to shatter it
      - to shatter the set
      - shatters the points
    explanation: >-
      The class shatters the set. Whatever labels an adversary assigns to those points, some
      hypothesis in the class fits them all.

  - id: vc-dimension-count-labellings
    kind: number
    difficulty: easy
    tags: [vc-dimension.shattering]
    variables:
      n: 3..10
    prompt: >-
      How many different labellings must a class of binary classifiers produce on a set of <<n>>
      points in order to shatter it?
    answer: <<2 ^ n>>
    explanation: >-
      Each point can take either label, so <<n>> points have <<2 ^ n>> labellings, and all are
      needed. The count 2ⁿ includes the two labellings in which every point gets the same label.

  - id: vc-dimension-interval-labellings
    difficulty: medium
    tags: [vc-dimension.shattering, vc-dimension.growth-function]
    variables:
      n: 5..10
    prompt: >-
      A classifier on the real line labels the points inside one interval [a, b] positive and the
      rest negative. How many different labellings can such classifiers give to <<n>> distinct
      points?
    options:
      - wrong: <<comb(n + 1, 2)>>
        note: This omits the labelling with no positive point.
      - wrong: <<comb(n, 2) + 1>>
        note: This omits the labellings with exactly one positive point.
      - wrong: <<2 ^ n>>
        note: >-
          That would shatter the points, but an interval cannot skip a point between two positives.
      - right: <<comb(n + 1, 2) + 1>>
    explanation: >-
      The positives form one unbroken run, and there are <<comb(n + 1, 2)>> runs plus the
      all-negative labelling. A run is fixed by putting its ends in 2 of the <<n + 1>> gaps around
      the points. The total, <<comb(n + 1, 2) + 1>>, grows like n², far slower than 2ⁿ.

  - id: vc-dimension-finite-class
    kind: number
    difficulty: medium
    tags: [vc-dimension.definition, vc-dimension.shattering]
    variables:
      size: 20..1000 step 10
    let:
      d: floor(log2(size))
    prompt: >-
      A hypothesis class holds exactly <<size>> binary classifiers. What is the largest VC dimension
      that it could have?
    answer: <<d>>
    explanation: >-
      Shattering d points takes 2ᵈ different hypotheses, so d is at most log₂ <<size>>, rounded down
      to <<d>>. There are enough for the <<2 ^ d>> labellings of <<d>> points, but not for the
      <<2 ^ (d + 1)>> labellings of <<d + 1>>.

  - id: vc-dimension-linear-classifiers
    difficulty: easy
    tags: [vc-dimension.halfspaces]
    variables:
      d: 3..9
    prompt: >-
      What is the VC dimension of the classifiers sign(w·x + b) on inputs with <<d>> real features,
      where both w and b are free?
    options:
      - wrong: <<2 * d>>
        note: That is the value for axis-parallel boxes.
      - right: <<d + 1>>
      - wrong: <<2 ^ d>>
        note: This counts the labellings of <<d>> points. The VC dimension counts points.
      - wrong: <<d + 2>>
        note: This is the first size at which every set has an impossible labelling.
    explanation: >-
      Halfspaces in d dimensions have VC dimension d + 1, here <<d + 1>>. The origin and the d unit
      vectors can be labelled in every way. Any d + 2 points split into two groups whose convex
      hulls meet, and no hyperplane separates those.

  - id: vc-dimension-quadratic-boundaries
    difficulty: medium
    tags: [vc-dimension.halfspaces]
    variables:
      d: 3..7
    let:
      k: comb(d + 2, 2)
    prompt: >-
      A classifier takes the sign of a polynomial of degree at most 2 in <<d>> real inputs. All
      coefficients are free, including the constant and those of the cross terms. What is the VC
      dimension of this class?
    options:
      - right: <<k>>
      - wrong: <<3 ^ d>>
        note: This lets each input have degree up to 2 separately, so the total degree can exceed 2.
      - wrong: <<d ^ 2 + d + 1>>
        note: This counts xᵢxⱼ and xⱼxᵢ separately. A repeated feature adds no capacity.
      - wrong: <<k + 1>>
        note: This adds one for a bias, although the constant term is already the bias.
    explanation: >-
      The class is linear in its monomials, and there are <<k>> independent ones. They are the
      constant, <<d>> linear terms, <<d>> squares and <<comb(d, 2)>> cross terms. The signs of a
      k-dimensional vector space of functions have VC dimension k.

  - id: vc-dimension-which-sets
    kind: multi
    difficulty: medium
    tags: [vc-dimension.halfspaces, vc-dimension.shattering]
    prompt: >-
      A classifier labels one side of a straight line in the plane positive. The line and the side
      are free. Which of these point sets can such classifiers shatter?
    options:
      - wrong: (0, 0), (4, 0), (0, 4), (1, 1)
        note: (1, 1) lies inside the triangle of the others, so it cannot differ from all three.
      - right: (0, 0), (1, 0), (0, 1)
      - right: (0, 0), (5, 5)
      - wrong: (0, 0), (1, 1), (2, 2)
        note: The points are collinear, so the middle one cannot be cut off from the other two.
      - wrong: (0, 0), (1, 0), (0, 1), (1, 1)
        note: Giving each diagonal its own label is XOR, which no line separates.
    explanation: >-
      Lines shatter any two points and any three that are not collinear, but no four. A labelling is
      impossible exactly when the convex hulls of the positives and the negatives meet.

  - id: vc-dimension-rectangle-value
    difficulty: easy
    tags: [vc-dimension.rectangles]
    prompt: >-
      A classifier labels the inside of an axis-parallel rectangle in the plane positive and the
      outside negative. What is the VC dimension of this class?
    options:
      - wrong: '3'
        note: That is the value for half-planes. Rectangles can shatter a larger set.
      - wrong: '5'
        note: >-
          A rectangle holding the extreme points in each direction must hold the remaining point
          too.
      - right: '4'
      - wrong: '2'
        note: That is the value for intervals on a line. A second axis adds capacity.
    explanation: >-
      Axis-parallel rectangles shatter four points set out as a diamond, but no five points. Each
      side can be moved to take in or leave out one tip of the diamond, without affecting the other
      tips.

  - id: vc-dimension-rectangle-impossible
    difficulty: medium
    tags: [vc-dimension.rectangles]
    prompt: >-
      Take the points L = (0, 2), T = (2, 5), R = (6, 3), B = (3, 0) and M = (3, 2). Which group
      cannot be exactly the points covered by an axis-parallel rectangle, edges included?
    options:
      - wrong: T, R and M
        note: The rectangle [2, 6] × [2, 5] covers exactly these.
      - right: L and R
      - wrong: L and T
        note: The rectangle [0, 2] × [2, 5] covers exactly these.
      - wrong: B and M
        note: A thin rectangle around x = 3, from y = 0 to y = 2, covers exactly these.
    explanation: >-
      Any rectangle that covers L and R contains [0, 6] × [2, 3], and so covers M too. A group is
      achievable exactly when its bounding box holds no other point.

  - id: vc-dimension-rectangle-upper-bound
    kind: card
    difficulty: medium
    tags: [vc-dimension.rectangles]
    prompt: >-
      Axis-parallel boxes, the rectangles of three dimensions, label their inside positive. Why can
      they shatter no set of seven points?
    answer: >-
      Label a lowest and a highest point along each axis positive, and a remaining point negative.
      Any box that holds those extremes holds the whole set, so this labelling is impossible.
    explanation: >-
      At most six points fix the bounding box, so a seventh is trapped in it. The same argument
      limits boxes in d dimensions to 2d points.

  - id: vc-dimension-two-intervals
    kind: number
    difficulty: medium
    tags: [vc-dimension.definition]
    variables:
      k: 2..6
    prompt: >-
      A classifier on the real line labels a point positive if it lies in a union of at most <<k>>
      intervals, and negative otherwise. What is the VC dimension of this class?
    answer: <<2 * k>>
    explanation: >-
      With k intervals the VC dimension is 2k, here <<2 * k>>. Any labelling of <<2 * k>> points has
      at most <<k>> runs of positives, and each run takes one interval. On <<2 * k + 1>> points,
      alternating labels that start with a positive need <<k + 1>>.

  - id: vc-dimension-sample-term
    kind: text
    difficulty: easy
    tags: [vc-dimension.sample-complexity]
    prompt: >-
      What is the term for the number of training examples needed to learn a class to error ε with
      confidence 1 − δ?
    answer:
      - sample complexity
      - sample complexity function
      - sample size complexity
      - PAC sample complexity
      - sampling complexity
    explanation: >-
      Sample complexity is the amount of data that a guarantee requires. It is the counterpart of
      time complexity, and for binary classifiers it is governed by the VC dimension.

  - id: vc-dimension-scale-the-sample
    difficulty: medium
    tags: [vc-dimension.sample-complexity]
    prompt: >-
      In the realisable case, the sample size needed grows like (d + ln(1/δ))/ε for VC dimension d.
      Suppose that d is much larger than ln(1/δ). If you triple d and halve ε, by about what factor
      does the sample grow?
    options:
      - wrong: '12'
        note: This squares the factor for ε, as the agnostic rate would.
      - right: '6'
      - wrong: '1.5'
        note: This multiplies by the change in ε. A smaller error needs more data, not less.
      - wrong: '5'
        note: This adds the two factors. They multiply.
    explanation: >-
      The sample is roughly proportional to d/ε, so it grows by 3 × 2 = 6. With d large, the term
      ln(1/δ) hardly matters.

  - id: vc-dimension-agnostic-rate
    difficulty: medium
    tags: [vc-dimension.sample-complexity]
    prompt: >-
      For a class of fixed VC dimension and a fixed δ, you want ε ten times smaller. Ignoring
      logarithmic factors, how does the worst-case sample size grow in the realisable and in the
      agnostic setting?
    options:
      - right: Realisable ×10, agnostic ×100
      - wrong: Realisable ×100, agnostic ×10
        note: This is reversed. Having a perfect hypothesis in the class makes learning faster.
      - wrong: Realisable ×10, agnostic ×10
        note: With noisy labels, error rates must be estimated to within ε, which costs 1/ε².
      - wrong: Realisable ×100, agnostic ×100
        note: >-
          That bound is valid but loose in the realisable case, where one mistake rules a hypothesis
          out.
    explanation: >-
      The sample grows like 1/ε in the realisable case and like 1/ε² in the agnostic case. Catching
      a hypothesis of error ε in one mistake takes about 1/ε examples. Telling apart two noisy error
      rates that differ by ε takes about 1/ε².

  - id: vc-dimension-learnability-test
    difficulty: easy
    tags: [vc-dimension.finite-iff-learnable]
    prompt: >-
      Ignoring running time, which property decides whether a class of binary classifiers is PAC
      learnable for all input distributions?
    options:
      - wrong: It has finitely many members
        note: >-
          That is enough but not necessary: thresholds on a line are infinitely many, and learnable.
      - wrong: It has finitely many parameters
        note: One real parameter can give a class unlimited capacity, and make it unlearnable.
      - wrong: It can fit any finite sample
        note: >-
          Such a class is too rich to be learnable: fitting the sample says nothing about new
          points.
      - right: It has finite VC dimension
    explanation: >-
      A binary class is PAC learnable exactly when its VC dimension is finite. This is the
      fundamental theorem of statistical learning. It concerns the amount of data, and promises no
      fast algorithm.

  - id: vc-dimension-which-learnable
    kind: multi
    difficulty: hard
    tags: [vc-dimension.finite-iff-learnable]
    prompt: >-
      Ignoring running time, which of these classes are PAC learnable, with one sample bound that
      holds for all input distributions?
    options:
      - wrong: All convex polygons in the plane
        note: >-
          Any number of points on a circle can be shattered: use the positive ones as the vertices.
      - wrong: All finite subsets of the real line
        note: Any finite set is shattered, by taking its positive points as the hypothesis.
      - right: Halfspaces in 1,000 dimensions
      - right: Triangles in the plane
      - right: All Boolean functions of exactly 10 bits
    explanation: >-
      A class is learnable when its VC dimension is finite, however large. Halfspaces here have
      1,001, triangles have 7, and the functions of 10 bits have 1,024. The other two classes
      shatter sets of every size.

  - id: vc-dimension-sine
    difficulty: medium
    tags: [vc-dimension.definition, vc-dimension.finite-iff-learnable]
    prompt: >-
      The classifiers sign(sin(ωx)) on the real line have one parameter, ω. With suitably placed
      points, they can fit every labelling of a set of any size. What follows?
    options:
      - wrong: The class cannot be learnt under any single distribution
        note: >-
          It can under some, such as one concentrated on a few points. The failure is in the worst
          case.
      - right: No sample size guarantees low error for all distributions
      - wrong: The VC dimension is 1, as there is one parameter
        note: VC dimension counts the points that can be shattered, not parameters.
      - wrong: Zero training error guarantees low test error here
        note: A class that can fit any labels gives no such assurance.
    explanation: >-
      The class has infinite VC dimension, so it is not PAC learnable. For any sample size, some
      distribution and target leave the learner guessing on unseen points. Counting parameters does
      not measure capacity.

  - id: vc-dimension-sauer
    kind: card
    difficulty: easy
    tags: [vc-dimension.growth-function]
    prompt: >-
      What does Sauer's lemma say about the number of labellings that a class of VC dimension d can
      give to m points, and why does it matter?
    answer: >-
      The number is at most C(m, 0) + C(m, 1) + … + C(m, d), which for fixed d is polynomial in m
      rather than 2ᵐ. The chance that any one labelling misleads falls exponentially in m, so a
      union bound over all of them still tends to zero.
    explanation: >-
      Beyond d points, the number of labellings grows polynomially. That lets an infinite class be
      treated like a small finite one.

  - id: vc-dimension-nested-classes
    kind: multi
    difficulty: medium
    tags: [vc-dimension.structural-risk, vc-dimension.definition]
    prompt: >-
      Every classifier in H₁ is also in H₂. Each class is fitted to the same sample by exactly
      minimising training error. Which of these must hold?
    options:
      - right: The fit from H₂ has training error no higher than that from H₁
      - wrong: The fit from H₂ has true error no higher than that from H₁
        note: The richer class may overfit the sample.
      - wrong: If H₂ has extra members, its VC dimension is strictly higher
        note: Extra hypotheses need not shatter any larger set.
      - right: The VC dimension of H₂ is at least that of H₁
    explanation: >-
      H₂ can do all that H₁ can, so it shatters the same sets and fits at least as well. True error
      may move either way. Structural risk minimisation therefore picks among nested classes by
      training error plus a penalty for capacity.

  - id: vc-dimension-count-threshold-labellings
    kind: number
    difficulty: medium
    tags: [vc-dimension.shattering]
    prompt: |-
      How many distinct labellings does this count?

      ```python
      x = np.arange(5)
      found = set()
      for t in np.arange(-0.5, 5):
          found.add(tuple(x > t))
          found.add(tuple(x < t))
      print(len(found))
      ```
    answer: 10
    explanation: >-
      Six thresholds in two directions give 12 labellings, but all-true and all-false each appear
      twice, which leaves 10. In general these classifiers give 2n labellings of n points. That
      equals 2ⁿ only up to n = 2, their VC dimension.

  - id: vc-dimension-pick-the-shattered-set
    difficulty: medium
    tags: [vc-dimension.rectangles, vc-dimension.shattering]
    prompt: >-
      A classifier labels as positive the points in an axis-aligned rectangle, edges included. Which
      set of four points can such classifiers shatter?

      ![Four panels, P to S, each with an arrangement of four points](figures/rectangle-sets.png)
    options:
      - wrong: Set P
        note: A rectangle that holds two opposite corners holds the other two as well.
      - wrong: Set Q
        note: A rectangle that holds the three outer points holds the inner one as well.
      - wrong: Set R
        note: A rectangle that holds the two end points holds those between them as well.
      - right: Set S
    explanation: >-
      In the diamond each point is the only extreme one in its direction, so one edge can leave it
      out without affecting the others. All 16 labellings are therefore possible. Shattering one set
      of four is enough to show a VC dimension of at least 4.
