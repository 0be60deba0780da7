topic: deep-regularisation
name: Regularising deep networks
area: Neural networks
aliases:
  - deep regularization
  - dropout
  - early stopping
  - weight decay
  - data augmentation
  - augmentation
  - label smoothing
  - mixup
  - double descent
questions:
  - id: deep-regularisation-dropout-in-training
    difficulty: easy
    tags: [deep-regularisation.dropout]
    prompt: What does dropout do on each training step?
    options:
      - wrong: It freezes a few of the layers, chosen at random
        note: No layer is frozen. Dropped units are missing from the forward pass.
      - wrong: It skips the examples with the highest loss
        note: Dropout acts on units, not on examples.
      - wrong: It deletes the smallest weights for good
        note: That is magnitude pruning.
      - right: It zeroes a fresh random subset of the activations
    explanation: >-
      Dropout silences each unit at random, with a new mask every time. No unit can then rely on a
      particular partner being present.

  - id: deep-regularisation-dropout-at-test
    difficulty: easy
    tags: [deep-regularisation.dropout]
    prompt: >-
      A network was trained with inverted dropout, which rescales the kept units during training.
      What does the dropout layer do in ordinary inference?
    options:
      - wrong: It divides by the keep probability
        note: That is done in training, to make up for the dropped units.
      - right: It passes its input on unchanged
      - wrong: It multiplies by the keep probability
        note: That is the original form, which does no rescaling in training.
      - wrong: It reuses the last training mask
        note: That would throw away trained units.
    explanation: >-
      Inverted dropout does nothing at inference. The rescaling in training already made each
      activation's expectation equal to its undropped value.

  - id: deep-regularisation-survivor-value
    kind: number
    difficulty: medium
    tags: [deep-regularisation.dropout]
    variables:
      p: [0.2, 0.25, 0.4, 0.6, 0.75]
      a: [3, 6, 9, 12]
    prompt: >-
      Inverted dropout drops each unit with probability <<p>>. On one training step a unit with
      activation <<a>> is kept. What value does it pass on, to two decimals?
    answer: <<a/(1 - p):2>>
    tolerance: 0.01
    explanation: >-
      A kept unit is divided by the keep probability, giving <<a>>/<<1 - p>> = <<a/(1 - p):2>>. Its
      expected output is then <<a>>, the same as at inference.

  - id: deep-regularisation-dropout-as-penalty
    kind: number
    difficulty: hard
    tags: [deep-regularisation.dropout]
    variables:
      p: [0.2, 0.5, 0.75]
      a: 1..3
      b: 1..3
      u: 1..3
      v: 1..2
      y: 1..6
    let:
      r: y - a*u + b*v
      s: p/(1 - p)*((a*u)^2 + (b*v)^2)
    prompt: >-
      A linear model with inverted dropout on its inputs predicts $\hat{y} = \sum_i w_i x_i m_i /
      (1-p)$, where the $m_i$ are independent, and are 0 with probability $p$ and 1 otherwise. Take
      p = <<p>>, w = (<<a>>, −<<b>>), x = (<<u>>, <<v>>) and target y = <<y>>. What is the
      expectation of $(y - \hat{y})^2$ over the masks, to two decimals?
    answer: <<r^2 + s:2>>
    tolerance: 0.01
    explanation: >-
      The expected loss is the squared error without dropout, <<r^2>>, plus the variance of the
      prediction, <<s>>. That variance is p/(1 − p) times the sum of (wᵢxᵢ)². Dropout thus acts here
      as a ridge penalty weighted by the inputs.

  - id: deep-regularisation-mean-network-gap
    difficulty: medium
    tags: [deep-regularisation.dropout]
    prompt: >-
      A unit computes $h = \mathrm{ReLU}(\tilde{x}_1 - \tilde{x}_2)$, where $\tilde{x}$ is the input
      $x = (1, 1)$ after inverted dropout with rate 0.5, applied independently to each component.
      Let $A$ be the mean of $h$ over all masks, and $B$ the value of $h$ at inference. What is $A -
      B$?
    options:
      - wrong: −0.5
        note: ReLU is convex, so the mean over masks cannot be the smaller one.
      - wrong: '0.25'
        note: This forgets that a kept input is doubled.
      - right: '0.5'
      - wrong: '0'
        note: Expectations match before the ReLU, but not after it.
    explanation: >-
      The four masks give h = 0, 2, 0 and 0, so A = 0.5, while B = ReLU(0) = 0. Switching dropout
      off only approximates the average over masks once a non-linearity follows.

  - id: deep-regularisation-monte-carlo
    difficulty: medium
    tags: [deep-regularisation.dropout]
    prompt: >-
      You leave dropout switched on at test time and run the same input through the network 50
      times. What is the spread of the outputs used for?
    options:
      - right: Estimating the model's uncertainty
      - wrong: Correcting the weights for overfitting
        note: Forward passes change no weights.
      - wrong: Measuring the noise in the test labels
        note: No labels are involved in these passes.
      - wrong: Finding the most important input features
        note: The input is the same in every pass, and nothing is attributed to its parts.
    explanation: >-
      Each mask gives a different sub-network, and their disagreement is a rough measure of
      uncertainty. The method is called Monte Carlo dropout.

  - id: deep-regularisation-training-loss-higher
    difficulty: medium
    tags: [deep-regularisation.dropout]
    prompt: >-
      With heavy dropout, the logged training loss stays a little above the validation loss. The
      split is sound. Which fact explains this?
    options:
      - wrong: The validation set is the smaller of the two
        note: A mean loss over fewer examples is noisier, not systematically lower.
      - wrong: Dropout rescales the labels as well as the units
        note: Labels are untouched.
      - right: Units are dropped only while it trains
      - wrong: The network has memorised the training examples
        note: That would make the training loss the lower one.
    explanation: >-
      The training loss is measured on randomly thinned networks, and the validation loss on the
      full one. Evaluate both with dropout off before comparing them.

  - id: deep-regularisation-stop-in-time
    kind: text
    difficulty: easy
    tags: [deep-regularisation.early-stopping]
    prompt: >-
      Training is halted once the validation loss has stopped improving, and the best weights are
      kept. What is this technique called?
    answer:
      - early stopping
      - early stop
      - early-stopping regularisation
      - early-stopping regularization
      - stopping early
      - early termination
    explanation: >-
      Early stopping limits how far the weights can move to fit noise. The number of steps acts as a
      hyperparameter, chosen on validation data.

  - id: deep-regularisation-patience
    difficulty: medium
    tags: [deep-regularisation.early-stopping]
    prompt: >-
      Validation losses for epochs 1 to 9 would be 0.90, 0.70, 0.72, 0.65, 0.66, 0.68, 0.67, 0.60
      and 0.62. Training stops after 3 epochs in a row without a new best, and restores the best
      weights seen. Which epoch's weights are kept?
    options:
      - right: Epoch 4
      - wrong: Epoch 7
        note: That is when it stops. It then goes back to the best epoch.
      - wrong: Epoch 8
        note: Training has already stopped, after epoch 7.
      - wrong: Epoch 6
        note: This is neither the best epoch nor the last one run.
    explanation: >-
      Epochs 5, 6 and 7 all fail to beat 0.65, so training stops and epoch 4 is restored. More
      patience would have found the better loss at epoch 8.

  - id: deep-regularisation-spectral-shrinkage
    kind: number
    difficulty: hard
    tags: [deep-regularisation.early-stopping]
    prompt: >-
      Gradient descent minimises $L(w) = \frac{1}{2}(w - w^*)^\top H (w - w^*)$ from $w = 0$, with
      $H = \mathrm{diag}(5, 1)$, $w^* = (1, 1)$ and learning rate 0.1. It is stopped after two
      steps. Ridge would instead minimise $L(w) + \frac{\alpha}{2}\|w\|^2$. Which $\alpha$ gives the
      same first coordinate as early stopping? Give two decimals.
    answer: 1.67
    tolerance: 0.01
    explanation: >-
      Early stopping gives w₁ = 1 − (1 − 0.5)² = 0.75, and ridge gives 5/(5 + α), so α = 5/3. The
      second coordinate reaches only 0.19. Like ridge, early stopping shrinks the directions of low
      curvature most.

  - id: deep-regularisation-decay-step
    difficulty: easy
    tags: [deep-regularisation.weight-decay]
    prompt: Apart from the usual gradient step, what does weight decay do at each update?
    options:
      - wrong: It lowers the learning rate by a fixed percentage
        note: That is learning-rate decay.
      - wrong: It adds a little Gaussian noise to every weight
        note: Decay is deterministic, and always points towards zero.
      - wrong: It sets the weights below a threshold to exactly zero
        note: That is pruning. Decay shrinks smoothly.
      - right: It multiplies every weight by a factor slightly below 1
    explanation: >-
      Weight decay shrinks each weight in proportion to its size. With plain SGD this is the same as
      an L2 penalty on the loss.

  - id: deep-regularisation-decay-balance
    kind: number
    difficulty: hard
    tags: [deep-regularisation.weight-decay]
    prompt: >-
      A ReLU unit contributes $v\,\mathrm{ReLU}(ux)$ to a network's output, with scalars $u = 8$ and
      $v = 0.5$. The penalty is $u^2 + v^2$. Among all pairs $(u, v)$ that compute the same function
      of $x$, what is the smallest penalty?
    answer: 8
    explanation: >-
      Scaling u by c > 0 and v by 1/c keeps the function, so the one constraint is uv = 4 with u >
      0. Then u² + v² ≥ 2uv = 8, reached at u = v = 2. Weight decay thus balances layers, and acts
      as an L1 penalty on the product.

  - id: deep-regularisation-separable-weights
    difficulty: medium
    tags: [deep-regularisation.weight-decay]
    prompt: >-
      A network already classifies every training example correctly. It trains on with
      cross-entropy, hard labels and no regulariser. Why do its last layer's weights tend to keep
      growing?
    options:
      - right: Scaling up the logits always lowers the loss further
      - wrong: Larger weights raise the training accuracy
        note: The accuracy is already 100%.
      - wrong: The gradient is exactly zero once every example is right
        note: It is small but not zero, and a zero gradient would stop the growth.
      - wrong: Softmax needs large logits to sum to 1
        note: Its outputs sum to 1 for any logits.
    explanation: >-
      Cross-entropy reaches zero only as the margins go to infinity, so there is no finite minimum.
      Weight decay or label smoothing removes the incentive to grow without limit.

  - id: deep-regularisation-augmentation-idea
    kind: text
    difficulty: easy
    tags: [deep-regularisation.augmentation]
    prompt: >-
      Training images are randomly cropped, flipped and recoloured, with their labels kept. What is
      this practice called?
    answer:
      - data augmentation
      - augmentation
      - image augmentation
      - image data augmentation
      - dataset augmentation
      - data set augmentation
      - training data augmentation
      - random augmentation
    explanation: >-
      Data augmentation shows the model changes that should not affect the label. It builds in those
      invariances without new labelling.

  - id: deep-regularisation-label-breaking
    kind: multi
    difficulty: medium
    tags: [deep-regularisation.augmentation]
    prompt: >-
      Each of these augmentations keeps the original label. Which ones teach the model wrong labels?
    options:
      - right: Rotating by 180° in handwritten digit recognition
      - right: Mirroring in a task of telling left arrows from right arrows
      - wrong: Mirroring in a task of telling cats from dogs
        note: A mirrored cat is still a cat.
      - wrong: Shifting by one pixel in handwritten digit recognition
        note: A tiny shift leaves the digit the same.
    explanation: >-
      An augmentation is safe only if the label is invariant to it. A half-turn makes a 6 look like
      a 9, and a mirror swaps left and right.

  - id: deep-regularisation-mixup
    difficulty: medium
    tags: [deep-regularisation.augmentation]
    prompt: >-
      Mixup forms the input 0.7x₁ + 0.3x₂ from a cat image x₁ and a dog image x₂. Which target does
      it train on?
    options:
      - wrong: 1 for cat, the larger share
        note: Mixup blends the labels as well as the inputs.
      - right: 0.7 for cat and 0.3 for dog
      - wrong: 1 for an extra class of mixtures
        note: No class is added.
      - wrong: 0.5 for each of the two classes
        note: The labels get the same weights as the inputs.
    explanation: >-
      Mixup takes the same convex combination of the inputs and of their one-hot labels. This
      encourages predictions that change linearly between examples.

  - id: deep-regularisation-smoothing-purpose
    difficulty: easy
    tags: [deep-regularisation.label-smoothing]
    prompt: What does label smoothing discourage?
    options:
      - wrong: Sudden changes in the learning rate
        note: It has nothing to do with the schedule.
      - wrong: Large differences between neighbouring pixels
        note: It alters targets, not inputs.
      - wrong: Unequal class sizes
        note: The class counts stay as they were.
      - right: Extremely confident predictions
    explanation: >-
      Label smoothing moves a little target probability from the true class to the rest. The loss is
      then lowest at a finite gap between the logits.

  - id: deep-regularisation-smoothed-logit-gap
    difficulty: medium
    tags: [deep-regularisation.label-smoothing]
    prompt: >-
      With $K = 5$ classes and $\epsilon = 0.2$, label smoothing uses the target $q = (1 -
      \epsilon)\, e_y + \epsilon u$, where $e_y$ is one-hot and $u$ is uniform over all $K$ classes.
      The logits $z$ are free, and minimise $-\sum_k q_k \ln \mathrm{softmax}(z)_k$. What is $z_y -
      z_j$ for a wrong class $j$?
    options:
      - right: ln 21
      - wrong: ln 4
        note: This compares 1 − ε with the whole of ε.
      - wrong: ln 20
        note: This leaves out the true class's own share, ε/K.
      - wrong: ln 16
        note: This spreads ε over the four wrong classes, but u includes the true class.
    explanation: >-
      Cross-entropy is least when the softmax equals q, so the gap is ln(0.84/0.04) = ln 21. The
      true class gets 0.8 + 0.04, and a difference of logits is the log of a ratio of probabilities.

  - id: deep-regularisation-double-descent
    difficulty: medium
    tags: [deep-regularisation.capacity]
    prompt: >-
      In model-wise double descent, where does the test error reach its peak between the two
      descents?
    options:
      - right: Where the model is barely able to fit the training set exactly
      - wrong: Where the classical bias–variance trade-off is at its best
        note: That is the bottom of the first descent.
      - wrong: Where the training error is at its highest
        note: That is the smallest model, before the first descent.
      - wrong: Where the model has far more parameters than it has examples
        note: That is the region of the second descent.
    explanation: >-
      The peak is at the interpolation threshold, where there is hardly any choice of exact fit and
      noise distorts it. Larger models have many exact fits, and training tends to pick a smooth
      one.

  - id: deep-regularisation-random-labels
    difficulty: medium
    tags: [deep-regularisation.capacity]
    prompt: >-
      A large network generalises well on real labels. Retrained on the same images with random
      labels, it also reaches zero training error. What does this show?
    options:
      - wrong: The real labels carry no information about the images
        note: Good test accuracy on them shows that they do.
      - wrong: Its training error is a good estimate of its test error
        note: With random labels the two are as far apart as they can be.
      - wrong: It will predict the random labels of new images too
        note: Those are independent of the images, so it can do no better than chance.
      - right: Its capacity alone cannot explain why it generalises
    explanation: >-
      The same architecture can memorise noise, so a bound based on capacity alone says nothing
      useful here. The data and the training algorithm must be part of the explanation.

  - id: deep-regularisation-dropout-as-ensemble
    kind: card
    difficulty: easy
    tags: [deep-regularisation.dropout]
    prompt: In what sense does dropout train an ensemble?
    answer: >-
      Each mask picks out a sub-network, and all of these share their weights. The full network at
      inference approximates the average of their predictions.
    explanation: >-
      With n units that can be dropped there are 2ⁿ sub-networks. Unlike in bagging, most are never
      sampled, and they learn through the shared weights.
