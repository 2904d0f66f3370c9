// All that the Python side calls.
#import "asides.typ": *
#import "code.typ": *
#import "displays.typ": *
#import "exercises.typ": *
#import "figures.typ": *
#import "floats.typ": *
#import "front.typ": *
#import "glossary.typ": *
#import "headings.typ": *
#import "maths.typ": *
#import "references.typ": *
#import "space.typ": *
#import "tables.typ": *
#import "volume.typ": *
