// Each measure's name and meaning, for those who have not read the manual.

export const MEASURES = {
  blank: ["Blank", "How sure it is that no face is there"],
  covered: ["Covered", "Share of eyes, nose, cheeks and mouth that is hidden"],
  clipped: ["Burnt out", "Share of the skin that has burnt out"],
  contrast: ["Contrast", "How far the darkest features lie below the highlights"],
  backlight: ["Backlight", "Stops that the person lacks against the background"],
  exposure: ["Too dark", "Stops that the whole photo lacks"],
  reflections: ["Reflections", "Share of an eye behind a reflection"],
  red_eye: ["Red-eye", "Stops by which a pupil is redder than its surroundings"],
  mixed_colour: ["Mixed colours", "Stops between the colours of light on the face"],
  cast_shadow: ["Cast shadow", "Share of the face along the edge of a thing's shadow"],
  colour_cast: ["Colour cast", "Stops by which the white balance is off"],
  side_light: ["Side light", "0 for light from the front, 1 from the side"],
  left_right: ["Left and right", "The darker half of the face over the brighter"],
  eye_sockets: ["Eye sockets", "Share of the light that the eyes lack"],
  top_bottom: ["Top and bottom", "The less lit half of the face over the other"],
  zones: ["Four zones", "The darkest of forehead, cheeks and chin over the brightest"],
  shadow: ["Shadow", "Share of the skin that gets little light"],
  lost_shadows: ["Black shadows", "Share of the skin that is black"],
  glare: ["Glare", "Share of the skin that shines"],
  background_shadow: ["Wall shadow", "Its edge on the background, against the face's area"],
};
