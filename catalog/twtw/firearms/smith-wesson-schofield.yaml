name: Smith & Wesson Schofield
summary: A dependable top-break, and the US Army's first cartridge revolver.
class: handgun
attributes: [cartridge, single-action, top-break]
source: Handguns
incomplete: true
