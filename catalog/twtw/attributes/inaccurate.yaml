name: Inaccurate
summary: "A short barrel: its normal shots take one downgrade."
group: other
source: Other Attributes
