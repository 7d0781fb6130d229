/* Whole curve formulas. Included once per curve.
 *
 * A back end that generates one from tools/formulas.py says so with its FUSED_* define; formulas.c
 * supplies the rest in C. All run in constant time, on any elements. No two arguments overlap. */

#define ladder_points PER_CURVE(ladder_points)
#define edwards_point PER_CURVE(edwards_point)
#define edwards_affine PER_CURVE(edwards_affine)
#define edwards_cached PER_CURVE(edwards_cached)
#define ladder PER_CURVE(ladder)
#define ladder_step PER_CURVE(ladder_step)
#define edwards_double PER_CURVE(edwards_double)
#define edwards_add_affine PER_CURVE(edwards_add_affine)
#define edwards_add PER_CURVE(edwards_add)

/* FUSED_LADDER. On entry x is a u-coordinate; on return (x : z) is that point times `scalar`.
 * The scalar is read as if clamped: bit BITS - 1 set, and the bits above it and the cofactor's
 * clear. It is FE_BYTES bytes at any alignment. */
void ladder(fe *x, fe *z, const uint8_t *scalar);

/* Two points on the Montgomery curve or its twist that differ by (u : 1). */
typedef struct {
  fe x0, z0, x1, z1, u;
} ladder_points;

/* FUSED_LADDER_STEP. (P0, P1) becomes (2 P0, P0 + P1). */
void ladder_step(ladder_points *points);

/* (X : Y : Z) on -x^2 + y^2 = 1 + d x^2 y^2, with X Y / Z = E H. */
typedef struct {
  fe x, y, z, e, h;
} edwards_point;

/* (y + x) / 2, (y - x) / 2 and d x y. */
typedef struct {
  fe plus, minus, dt;
} edwards_affine;

/* The same three times z2 = 2 Z, which are Y + X, Y - X and 2 d X Y / Z. */
typedef struct {
  edwards_affine scaled;
  fe z2;
} edwards_cached;

/* FUSED_EDWARDS. Each replaces `point`. Doubling does not read e or h. */
void edwards_double(edwards_point *point);
void edwards_add_affine(edwards_point *point, const edwards_affine *other);
void edwards_add(edwards_point *point, const edwards_cached *other);
