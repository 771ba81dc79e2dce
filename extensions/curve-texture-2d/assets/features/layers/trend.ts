/** The line that best fits some heights, with more weight near the middle of a brush. */
export class Trend {
  private weight = 0;
  private sumX = 0;
  private sumY = 0;
  private sumXX = 0;
  private sumXY = 0;

  constructor(private readonly radius: number) {}

  get slope(): number {
    const spread = this.weight * this.sumXX - this.sumX * this.sumX;
    return spread > 1e-6 ? (this.weight * this.sumXY - this.sumX * this.sumY) / spread : 0;
  }

  /** At the middle. */
  get height(): number {
    return this.weight > 0 ? (this.sumY - this.slope * this.sumX) / this.weight : 0;
  }

  add(across: number, height: number): void {
    const weight = Math.max(0, 1 - (across / this.radius) * (across / this.radius));
    this.weight += weight;
    this.sumX += weight * across;
    this.sumY += weight * height;
    this.sumXX += weight * across * across;
    this.sumXY += weight * across * height;
  }
}
