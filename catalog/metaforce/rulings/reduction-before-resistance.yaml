name: Damage Reduction comes before Resistance
source: Armour Enhancements
rule: protection
order: 10
source_says: Damage Reduction takes off a fixed amount and Resistance halves, in no stated order. Special enhancements are otherwise meta-dice.
we_do: Damage Reduction is always a fixed amount and is taken off first, down to 0. Resistance then divides by [[= table('resistance').divisor]], rounding down.
why: The source lists them in that order, and halving first would double the worth of every point of reduction.
