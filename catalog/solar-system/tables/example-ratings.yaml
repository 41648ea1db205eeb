name: Example ratings
source: Equipment, on ratings
rows:
  - {item: Telescope, value: +1, scope: examining distant things}
  - {item: The Book of Light, value: +1, scope: convincing people}
  - {item: Horse, value: +1, scope: traveling overland}
  - {item: Firebomb, value: +2, scope: burning a thing}
  - {item: Ammeni perfume, value: +2, scope: convincing those who find you attractive}
  - {item: Snowshoes, value: +2, scope: crossing snow and ice}
  - {item: Helmet, value: +3, scope: against blows to the head}
  - {item: Royal charter, value: +3, scope: convincing people to do as it says}
  - {item: Shallow boat, value: +3, scope: traveling the Zaru marshes}
