name: Armor
also_called: [armour, AC, defense, defence]
summary: Pick a template, then buy Deflection with Reflex, up to the template's cap. Heavier templates also slow you.
source: Armour & Outfits, Armour Type
order: 60
text: |
  Armor trades mobility for protection. To make a suit on the spot:

  1. Choose a template. It sets the suit's weight, and multiplies your speed, which we take to be
     [[= table('armor-templates').base_speed]] ft.
  2. Choose its **Deflection**, the protection that it gives, up to the template's maximum.
  3. Take the penalty to your **[[rules/terms|Reflex]]** for each step of Deflection.

  ![[tables/armor-templates]]

  - **Clothing** hinders nothing and does not look like war gear. It can still be enhanced.
  - **Light** armor protects a little and hardly hinders.
  - **Medium** armor protects well and costs some mobility.
  - **Heavy** armor protects best and costs the most.

  Deflection past the maximum takes special materials or a [[enhancements/deflection]] enhancement.
  Design and materials may change a suit in other ways too, and a suit for a larger wearer is bulkier.
