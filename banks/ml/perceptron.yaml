topic: perceptron
name: Perceptron
area: Neural networks
aliases:
  - perceptrons
  - xor
  - linear separability
  - linear classifier
questions:
  - id: perceptron-what-is-guaranteed
    difficulty: easy
    tags: [perceptron.convergence]
    prompt: >-
      The perceptron algorithm cycles through a finite, linearly separable training set. What is it
      guaranteed to find?
    options:
      - wrong: The hyperplane with the widest margin
        note: That is the hard-margin SVM. The perceptron may stop very close to a training point.
      - wrong: The hyperplane with least squared error
        note: That is a least-squares classifier. The perceptron does not measure squared error.
      - wrong: A hyperplane with no test errors
        note: The theorem is about the training set. New points can still be misclassified.
      - right: A hyperplane that makes no training errors
    explanation: >-
      On separable data the perceptron reaches some separating hyperplane after finitely many
      updates. It stops as soon as nothing is misclassified, so which separator it finds depends on
      the starting weights and the order of the examples.

  - id: perceptron-mistake-bound
    difficulty: hard
    tags: [perceptron.convergence]
    variables:
      r: 2..6
      g: [0.1, 0.2, 0.25, 0.5]
      c: [2, 3, 5]
    let:
      k: (r / g)^2
    where:
      - r / g != c
    prompt: >-
      A perceptron with no bias starts from w = 0. Every input has norm at most <<r>>, and some
      hyperplane through the origin separates the classes with every point at distance at least
      <<g>> from it. All inputs are then multiplied by <<c>>. What bound on the number of updates
      does the convergence theorem give for the scaled data?
    options:
      - wrong: <<k*c^2>>
        note: This scales the radius but not the margin, which grows by the same factor.
      - wrong: <<r/g>>
        note: This is radius/margin. The bound is the square of that ratio.
      - right: <<k>>
      - wrong: <<r*c/g>>
        note: This scales the radius without the margin, and also leaves out the square.
    explanation: >-
      The bound is (radius/margin)² = (<<r*c>>/<<g*c>>)² = <<k>>. Scaling multiplies radius and
      margin alike, so the bound does not change. After k updates ‖w‖ is at most √k × radius, yet
      its component along the separator's normal is at least k × margin, and this limits k.

  - id: perceptron-overlapping-classes
    difficulty: medium
    tags: [perceptron.convergence]
    prompt: >-
      Two classes overlap, so that no hyperplane separates them. The classic perceptron algorithm
      keeps cycling through the data with a constant learning rate. What happens?
    options:
      - wrong: It halts at the fewest possible training errors
        note: It halts only after a pass with no errors, and its last weights need not be its best.
      - wrong: The norm of the weights grows without limit
        note: Updates partly undo each other. On a finite data set the weights stay bounded.
      - wrong: It halts, but only if the learning rate is small
        note: A smaller rate shrinks the updates, but each pass still has a mistake to update on.
      - right: The weights keep changing and never settle
    explanation: >-
      Without separability every pass contains a mistake, and every mistake triggers an update. The
      weights stay bounded but do not settle. The pocket algorithm copes by remembering the best
      weights seen so far.

  - id: perceptron-separable-gates
    kind: multi
    difficulty: medium
    tags: [perceptron.xor]
    prompt: >-
      A single threshold unit with a bias receives two inputs, x₁ and x₂, each 0 or 1. Which of
      these functions can it compute?
    options:
      - wrong: (x₁ OR x₂) AND NOT (x₁ AND x₂)
        note: >-
          This is XOR. Its positive points lie on one diagonal of the square, and its negative
          points on the other.
      - right: NOT (x₁ AND x₂)
      - right: x₁ AND (NOT x₂)
      - right: NOT (x₁ OR x₂)
      - wrong: (x₁ AND x₂) OR NOT (x₁ OR x₂)
        note: >-
          This is XNOR, true when the inputs agree. Swapping the labels of XOR does not make it
          separable.
    explanation: >-
      One threshold unit computes exactly the linearly separable functions. x₁ + x₂ < 1.5 gives
      NAND, x₁ − x₂ > 0.5 gives x₁ AND (NOT x₂), and x₁ + x₂ < 0.5 gives NOR. Of the 16 Boolean
      functions of two inputs, only XOR and its negation are out of reach.

  - id: perceptron-xor-extra-feature
    difficulty: hard
    tags: [perceptron.xor]
    prompt: >-
      A perceptron with a bias must learn XOR from inputs x₁ and x₂, each 0 or 1. You may add one
      extra input feature. Which one makes the four points linearly separable?
    options:
      - right: (x₁ − x₂)²
      - wrong: x₁² + x₂²
        note: On 0/1 inputs this equals x₁ + x₂, which the perceptron can already form.
      - wrong: x₁² − x₂²
        note: On 0/1 inputs this equals x₁ − x₂, so it adds nothing new.
      - wrong: (x₁ + x₂)/2
        note: A linear combination of existing inputs gives no new decision boundaries.
    explanation: >-
      With d = (x₁ − x₂)², XOR is simply d > 0.5. Expanding d gives the cross term x₁x₂, which is
      what a linear model lacks. On 0/1 inputs x² = x, so each of the other features is a linear
      combination of x₁ and x₂.

  - id: perceptron-xor-property
    kind: text
    difficulty: easy
    tags: [perceptron.xor]
    prompt: >-
      A single perceptron can learn AND and OR, but not XOR. Which property do the two classes of
      XOR lack? (Two words.)
    answer:
      - linear separability
      - linearly separable
      - linear separable
      - linear separation
      - linearly separability
      - separability
      - not linearly separable
      - being linearly separable
    explanation: >-
      XOR is not linearly separable: no straight line puts its two classes on opposite sides. The
      segment from (0, 1) to (1, 0) crosses the segment from (0, 0) to (1, 1), and their common
      point would have to be on both sides.

  - id: perceptron-state-the-rule
    kind: card
    difficulty: easy
    tags: [perceptron.update]
    prompt: >-
      State the perceptron learning rule for an example (x, y), with y = ±1, weights w, bias b and
      learning rate η.
    answer: If y(w·x + b) ≤ 0, set w ← w + ηyx and b ← b + ηy. Otherwise change nothing.
    explanation: >-
      The perceptron learns from mistakes alone. It adds a misclassified positive example to the
      weights and subtracts a misclassified negative one.

  - id: perceptron-one-update
    difficulty: medium
    tags: [perceptron.update]
    variables:
      a: 1..5
      b: -3..4
      u: 1..4
      v: 1..4
      eta: [0.2, 0.5]
    let:
      s: a*u + b*v
    where:
      - s > 0
    prompt: >-
      A perceptron with no bias has w = (<<a>>, <<b>>) and learning rate <<eta>>. Labels are ±1, and
      on a mistake it adds rate × label × input to w. What is w after it processes x = (<<u>>,
      <<v>>) with label −1?
    options:
      - wrong: (<<a + eta*u>>, <<b + eta*v>>)
        note: This ignores the sign of the label and makes the mistake worse.
      - wrong: (<<a - u>>, <<b - v>>)
        note: This leaves out the learning rate.
      - wrong: (<<a>>, <<b>>)
        note: >-
          The weights stay put after a correct prediction, but here the score and the label
          disagree.
      - right: (<<a - eta*u>>, <<b - eta*v>>)
    explanation: >-
      The score w·x = <<s>> is positive but the label is −1, so the perceptron subtracts <<eta>>x.
      That gives (<<a>> − <<eta*u>>, <<b>> − <<eta*v>>) = (<<a-eta*u>>, <<b-eta*v>>).

  - id: perceptron-rate-from-zero
    difficulty: hard
    tags: [perceptron.update]
    prompt: >-
      Two perceptrons start with all weights and the bias at zero, and see the same examples in the
      same order. One has learning rate 1 and the other 0.1, for weights and bias alike. How do
      their runs compare?
    options:
      - wrong: The smaller rate needs about ten times as many updates
        note: Its steps are a tenth as long, but so are the weights that they must correct.
      - wrong: The smaller rate ends with a wider geometric margin
        note: Scaling w and b together leaves the hyperplane, and so the margin, unchanged.
      - right: They make the same mistakes and have the same boundary
      - wrong: The larger rate can overshoot and fail on separable data
        note: The convergence theorem holds for any constant positive learning rate.
    explanation: >-
      From a zero start, the learning rate merely rescales the weights and the bias. By induction, one
      model always holds 0.1 times the parameters of the other. Their scores have the same sign on
      every input, so they update on the same examples.

  - id: perceptron-score-after-update
    difficulty: hard
    tags: [perceptron.score-change]
    variables:
      u: 1..3
      v: -3..-1
      z: 1..4
      s: 2..12
      eta: [0.2, 0.5]
    let:
      n: u^2 + v^2 + z^2
      f: s - eta*(n + 1)
    prompt: >-
      A perceptron with score f(x) = w·x + b corrects a mistake by w ← w + ηyx and b ← b + ηy, where
      η = <<eta>>. The example x = (<<u>>, <<v>>, <<z>>) has label y = −1 and score <<s>>. What is
      its score after one update on it?
    options:
      - wrong: <<s - eta*n:1>>
        note: This counts the change in the weights but not the change in the bias.
      - right: <<f:1>>
      - wrong: <<s + eta*(n + 1):1>>
        note: This drops the label. For y = −1 the update lowers the score.
      - wrong: <<s - (n + 1):1>>
        note: This leaves out the learning rate.
    explanation: >-
      One update changes the score by ηy(‖x‖² + 1), so it becomes <<s>> − <<eta>> × (<<n>> + 1) =
      <<f:1>>. The ‖x‖² comes from the weights and the 1 from the bias. The size of the change does
      not depend on how wrong the old score was.

  - id: perceptron-repeats-to-fix
    kind: number
    difficulty: hard
    tags: [perceptron.score-change, perceptron.update]
    variables:
      u: 1..3
      v: [-2, -1, 1, 2]
      s: -24..-5
    let:
      n: u^2 + v^2
      d: (n + 1) / 2
      k: floor(-s / d) + 1
    where:
      - k >= 3
      - k <= 8
      - floor(-2*s / n) + 1 != k
    prompt: >-
      A perceptron with score f(x) = w·x + b updates whenever y·f(x) ≤ 0, by w ← w + ηyx and b ← b +
      ηy, with η = 0.5. The example x = (<<u>>, <<v>>) has y = +1 and score <<s>>. It is presented
      again and again, with no other example in between. How many updates does it cause in all? Give
      a whole number.
    answer: <<k>>
    tolerance: 0
    explanation: >-
      Each update adds η(‖x‖² + 1) = <<d>> to the score, and it takes <<k>> of them to get above
      zero. After <<k - 1>> the score is <<s + (k - 1)*d>>, which still triggers an update. The next
      one lifts it to <<s + k*d>>.

  - id: perceptron-after-one-update
    kind: multi
    difficulty: hard
    tags: [perceptron.score-change]
    prompt: >-
      A perceptron with score f(x) = w·x + b misclassifies an example (x, y), where y = ±1. It
      updates once: w ← w + yx and b ← b + y. Which statements are certain to hold afterwards?
    options:
      - wrong: The example is classified correctly
        note: If y·f(x) was below −(‖x‖² + 1), it is still negative.
      - wrong: f(x) is closer to zero than it was
        note: 'It can overshoot: a score of −1 with ‖x‖² = 9 and y = +1 becomes 9.'
      - wrong: The number of training errors has not risen
        note: Moving the boundary for one example can put several others on the wrong side.
      - right: y·f(x) is larger than it was
      - right: f(x) has moved by at least 1
    explanation: >-
      The update adds exactly ‖x‖² + 1 to y·f(x), whatever the old score was. That is at least 1,
      because the bias moves even when x = 0. It is progress on this example, but it may be too
      little, and other examples may suffer.

  - id: perceptron-boundary-direction
    difficulty: medium
    tags: [perceptron.linear-classifier]
    prompt: >-
      A linear classifier predicts +1 where w·x + b > 0. How does the weight vector w lie in
      relation to the decision boundary?
    options:
      - right: At right angles to it, facing the positive side
      - wrong: At right angles to it, facing the negative side
        note: A step along w raises the score, so w faces the side that is labelled +1.
      - wrong: Along it, in the direction of greatest spread
        note: The score is constant along the boundary, whereas it changes fastest along w.
      - wrong: At an angle to it that is set by the bias b
        note: The bias moves the boundary parallel to itself. The angle stays 90°.
    explanation: >-
      The weight vector is normal to the boundary and points to where the score grows. For two
      points on the boundary, w·(x − z) = 0, so w is perpendicular to every direction within it. The
      bias shifts the boundary without turning it.
