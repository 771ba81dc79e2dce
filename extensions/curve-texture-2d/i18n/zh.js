module.exports = {
  title: 'CurveTexture2D',
  description: '平滑的 2D 纹理地形，自带贴合的物理碰撞',
  create_ground: '创建草地',
  create_band: '创建条带',
  create_island: '创建浮岛',
  create_rope: '创建绳索',
  create_loop_the_loop: '创建回环',
  create_cutout: '创建镂空',
  import_samples: '导入示例',
  slim: '精简：移除未使用的功能',
  restore_features: '恢复全部功能',
  check_setup: '检查环境',
};
