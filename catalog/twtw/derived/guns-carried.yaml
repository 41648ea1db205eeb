name: Guns
summary: What each of its guns costs to fire and to load, and to load with a cylinder if the kit has one that fits.
for: kits
rule: loading
each: gun in unique(contents) if kind_of(gun) == 'firearms'
let:
  has_cylinder: {title: Has a speed load cylinder, value: "has(contents, 'speed-load-cylinder')"}
columns:
  gun: {value: gun.name}
  cock_and_fire:
    value: default(gun.cock_and_fire_ap, null)
    unit: AP
  reload:
    title: Full reload
    value: default(gun.reload_ap, null)
    unit: AP
  swap:
    title: By cylinder
    value:
      cases:
        - when: has_cylinder and known(gun.speed_load_ap)
          value: gun.speed_load_ap
    unit: AP
