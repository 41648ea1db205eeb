name: Overflow Control
summary: Blank overflow dice activate your Secrets as plus dice do.
source: Equipment, Secret of Overflow Control
form: secret
effect: Wherever one of your Secrets asks for an overflow die that shows a plus, a blank one will do.
