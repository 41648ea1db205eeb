name: Torch
summary: Burns for an hour.
price: 2 cp
weight: 1
size: small
image: torch.png
