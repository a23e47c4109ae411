"""A network as it learns: its gradients, and the steps that Adam takes along them."""

from collections.abc import Callable

import numpy as np

from engine.hunt.bots.learnt.networks import Network, Numbers

LEAST_SPREAD = 0.3


class Learner:
    """It learns on standardised rows, and hands out a network that takes them as they are."""

    def __init__(self, rows: Numbers, hidden: int, rng: np.random.Generator) -> None:
        """`rows` are typical ones. The network starts by giving 0 for every row."""
        width = rows.shape[1]
        self._mean = rows.mean(axis=0)
        self._spread = np.maximum(rows.std(axis=0), LEAST_SPREAD)
        inner = rng.normal(0, width**-0.5, (width, hidden))
        parts = np.zeros(width), inner, np.zeros(hidden), np.zeros(hidden)
        self._parts = [part.astype(np.float32) for part in parts]
        self._momenta = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]
        self._steps = 0

    def network(self) -> Network:
        linear, inner, bias, outer = self._parts
        inner = inner / self._spread[:, None]
        # The last hidden unit is always 1, and carries the linear term's constant.
        linear = linear / self._spread
        return Network(
            linear,
            np.column_stack([inner, np.zeros_like(linear)]),
            np.append(bias - self._mean @ inner, np.float32(1)),
            np.append(outer, -self._mean @ linear),
        )

    def step(
        self, rows: Numbers, slope: Callable[[Numbers], Numbers], rate: float, decay: float = 0.0
    ) -> None:
        """Take one step uphill. Given the outputs, `slope` says how the goal rises with each."""
        linear, inner, bias, outer = self._parts
        rows = (rows - self._mean) / self._spread
        hidden = np.maximum(rows @ inner + bias, 0)
        rise = slope(hidden @ outer + rows @ linear).astype(np.float32)
        back = np.outer(rise, outer) * (hidden > 0)
        gradients = rise @ rows, rows.T @ back, back.sum(axis=0), rise @ hidden
        self._steps += 1
        pace = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for part, momentum, square, gradient in zip(
            self._parts, self._momenta, self._squares, gradients, strict=True
        ):
            momentum += 0.1 * (gradient - momentum)
            square += 0.001 * (gradient**2 - square)
            part += pace * momentum / (np.sqrt(square) + 1e-8) - rate * decay * part
