name: Felt Overshoes
summary: Soft soles for a runner by night.
action: body
effects:
  - {reduces: noise, by: 1}
source: House equipment
