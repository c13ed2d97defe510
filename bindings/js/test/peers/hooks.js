const { BEARING_THREE = "three", BEARING_RAPIER = "@dimforge/rapier3d-compat" } = process.env;

export const resolve = (name, context, next) => next(name.replace(/^three(?=\/|$)/, BEARING_THREE).replace(/^@dimforge\/rapier3d-compat$/, BEARING_RAPIER), context);
