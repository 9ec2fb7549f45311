/* The field is a box on the ground. As much of it is shown as leaves the animals large enough to
 * be made out, and the subject is always among what is shown. */
#include "render/landscape/wide_shot.h"

/* How far up the picture the ground goes for each metre further off: enough to part the ranks. */
static const float GROUND_SLOPE = 0.36F, LEAST_GROUND_SLOPE = 0.25F;
static const float SKY = 0.2F, VERGE = 0.05F; /* shares of the height, above and below the field */
/* An animal is large enough with this share of the height, and with these rows or these columns. */
static const float SMALLEST = 0.2F, FEWEST_ROWS = 9, FEWEST_COLS = 20;
/* It may shrink to this share of that, in glyphs and in pixels, if the whole herd then fits. */
static const float SQUEEZE = 0.74F, PIXELS_SQUEEZE = 0.35F;

/* The nearest to `wanted` from which a window of that size shows all from `low` to `high`. */
static float centre_keeping(float wanted, float low, float high, float size)
{
    float spare = glm_max(size - (high - low), 0) / 2, middle = (low + high) / 2;
    return glm_clamp(wanted, middle - spare, middle + spare);
}

static float reach_along(const Field *field, vec3s direction)
{
    return fabsf(field->reach.x * direction.x) + fabsf(field->reach.y * direction.y);
}

/* Wings and fins make a flyer or a swimmer tall, so it goes by its length. */
static float least_scale(const Field *field, float height, float aspect)
{
    float by_length = FEWEST_COLS / field->length;
    float afoot = glm_min(FEWEST_ROWS * aspect / field->height, by_length);
    return glm_max(SMALLEST * height / glm_max(field->height, 0.8F * field->length) /
                       (1 + field->aloft),
                   glm_lerp(afoot, 0.9F * by_length, field->aloft));
}

void wide_shot(Camera *camera, const World *world, float cols, float rows, const Look *look)
{
    const Field *field = &world->field;
    if (field->wideness <= 0)
        return;
    const Pose *pose = world_subject(world)->pose;
    Stage stage = pose->stage;
    bool afoot = stage_has_ground(stage) && stage != STAGE_SKY;
    if (!afoot && world->instance_count == 1)
        return;
    float height = rows * camera->aspect; /* in columns */
    float least = least_scale(field, height, camera->aspect);
    float sky = SKY * camera->upright * camera->upright, room = (1 - sky - VERGE) * height;
    float tall = field->height * camera->upright, deep = 2 * reach_along(field, camera->away);
    /* Where rows are short, the ranks close up before any is lost. Those of a flock or a school are
     * parted by their heights. */
    float slope = deep > 0
                      ? glm_clamp((room / least - tall) / deep, LEAST_GROUND_SLOPE, GROUND_SLOPE)
                      : GROUND_SLOPE;
    slope = glm_max(camera->rise, slope * (1 - field->aloft));
    float fitting = glm_min(cols / (2 * reach_along(field, camera->right)),
                            room / (slope * deep + 2 * field->reach.z * camera->upright + tall));
    float squeeze = look->style == STYLE_PIXELS ? PIXELS_SQUEEZE : SQUEEZE;
    float whole = glm_smoothstep(0.85F * squeeze, squeeze, fitting / least);
    float scale = glm_min(look->zoom * glm_lerp(least, fitting, whole), camera->scale);

    /* What is in the middle of the picture, in metres right and up from the subject's origin. */
    vec3s centre = field->centre;
    float x = glms_vec3_dot(centre, camera->right),
          margin = 0.7F * glm_max(field->height, field->length);
    float y = slope * glms_vec3_dot(centre, camera->away) + tall / 2 +
              (sky - VERGE) * height / scale / 2 +
              camera->upright * (centre.z + centre.x * pose->terrain.gradient);
    x = centre_keeping(x, -margin, margin, cols / scale);
    /* A fish is some way below its origin, which is on the surface. */
    float body = camera->upright * (pose->at[0].z - pose->altitude);
    float low = glm_lerp(-VERGE * height / scale - slope * margin / 2, body - margin, field->aloft);
    float high = glm_lerp(tall + camera->rise * margin, body + margin, field->aloft);
    y = centre_keeping(y + field->aloft * (body - tall / 2), low, high, height / scale);
    /* Zoomed in until the margins are lost, it is the subject's own middle that is kept. */
    float tight = glm_smoothstep(1, 0.75F, height / scale / (high - low));
    y = glm_lerp(y, (camera->y - rows / 2) * camera->aspect / camera->scale,
                 tight * glm_smoothstep(1, 1.5F, look->zoom));

    float share = field->wideness;
    camera_zoom(camera, glm_lerp(1, scale / camera->scale, share));
    camera->x = glm_lerp(camera->x, cols / 2 - x * scale, share);
    camera->y = glm_lerp(camera->y, rows / 2 + y * scale / camera->aspect, share);
    camera->tilt = glm_lerp(camera->tilt, slope - camera->rise, share);
}
