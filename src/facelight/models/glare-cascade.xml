<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stages>
<_><stageThreshold>-1.16075</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 286 8.154833e-01</internalNodes><leafValues>-0.76630 0.78590</leafValues></_>
<_><internalNodes>0 -1 322 2.590003e-01</internalNodes><leafValues>-0.49391 0.45131</leafValues></_>
<_><internalNodes>0 -1 69 1.407185e+00</internalNodes><leafValues>-0.13414 0.55463</leafValues></_>
<_><internalNodes>0 -1 286 1.059500e-01</internalNodes><leafValues>-0.63567 0.08623</leafValues></_>
<_><internalNodes>0 -1 442 1.284093e-02</internalNodes><leafValues>-0.22596 0.14746</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.14641</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 98 9.457580e-01</internalNodes><leafValues>-0.65890 0.67862</leafValues></_>
<_><internalNodes>0 -1 229 1.436210e+00</internalNodes><leafValues>-0.17528 0.60705</leafValues></_>
<_><internalNodes>0 -1 729 8.353801e-02</internalNodes><leafValues>-0.56888 0.12243</leafValues></_>
<_><internalNodes>0 -1 390 5.083434e-02</internalNodes><leafValues>-0.33667 0.09818</leafValues></_>
<_><internalNodes>0 -1 98 9.457580e-01</internalNodes><leafValues>0.14959 -0.16823</leafValues></_>
<_><internalNodes>0 -1 700 7.633734e-01</internalNodes><leafValues>-0.15958 0.18381</leafValues></_>
<_><internalNodes>0 -1 60 3.031107e-02</internalNodes><leafValues>-0.21401 0.12752</leafValues></_>
<_><internalNodes>0 -1 712 -1.646189e-02</internalNodes><leafValues>0.36641 -0.05651</leafValues></_>
<_><internalNodes>0 -1 338 -1.128592e-02</internalNodes><leafValues>0.12266 -0.21622</leafValues></_>
<_><internalNodes>0 -1 147 -2.175629e-02</internalNodes><leafValues>0.70592 -0.02964</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.03719</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 703 1.230370e+00</internalNodes><leafValues>-0.56771 0.60803</leafValues></_>
<_><internalNodes>0 -1 239 1.534455e+00</internalNodes><leafValues>-0.12276 0.57827</leafValues></_>
<_><internalNodes>0 -1 322 2.674186e-01</internalNodes><leafValues>-0.33057 0.13067</leafValues></_>
<_><internalNodes>0 -1 210 1.223469e-01</internalNodes><leafValues>-0.28359 0.07838</leafValues></_>
<_><internalNodes>0 -1 446 1.230371e+00</internalNodes><leafValues>0.13243 -0.15592</leafValues></_>
<_><internalNodes>0 -1 105 -5.286686e-02</internalNodes><leafValues>0.11965 -0.18259</leafValues></_>
<_><internalNodes>0 -1 384 2.114200e-01</internalNodes><leafValues>-0.10419 0.17310</leafValues></_>
<_><internalNodes>0 -1 643 -7.398739e-03</internalNodes><leafValues>0.28410 -0.06009</leafValues></_>
<_><internalNodes>0 -1 219 3.206063e-03</internalNodes><leafValues>-0.21885 0.07654</leafValues></_>
<_><internalNodes>0 -1 56 2.006668e-02</internalNodes><leafValues>0.03232 -0.50320</leafValues></_>
<_><internalNodes>0 -1 61 8.574071e-02</internalNodes><leafValues>-0.08791 0.18802</leafValues></_>
<_><internalNodes>0 -1 440 -2.114901e-02</internalNodes><leafValues>0.10992 -0.20345</leafValues></_>
<_><internalNodes>0 -1 684 -1.694100e-01</internalNodes><leafValues>0.46759 -0.03321</leafValues></_>
<_><internalNodes>0 -1 232 1.751420e-01</internalNodes><leafValues>-0.05542 0.32981</leafValues></_>
<_><internalNodes>0 -1 575 3.200198e-02</internalNodes><leafValues>-0.18226 0.07127</leafValues></_>
<_><internalNodes>0 -1 649 1.967474e-01</internalNodes><leafValues>-0.03665 0.36742</leafValues></_>
<_><internalNodes>0 -1 403 1.029117e-02</internalNodes><leafValues>0.21572 -0.06340</leafValues></_>
<_><internalNodes>0 -1 621 -2.623607e-02</internalNodes><leafValues>0.46237 -0.02546</leafValues></_>
<_><internalNodes>0 -1 708 4.267243e-03</internalNodes><leafValues>-0.03743 0.29131</leafValues></_>
<_><internalNodes>0 -1 566 7.152883e-03</internalNodes><leafValues>-0.18841 0.06334</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.93707</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 279 1.368925e+00</internalNodes><leafValues>-0.42075 0.59384</leafValues></_>
<_><internalNodes>0 -1 5 1.642896e+00</internalNodes><leafValues>-0.07182 0.63862</leafValues></_>
<_><internalNodes>0 -1 3 5.626121e-02</internalNodes><leafValues>-0.33996 0.09531</leafValues></_>
<_><internalNodes>0 -1 735 -1.494442e-02</internalNodes><leafValues>0.08187 -0.23592</leafValues></_>
<_><internalNodes>0 -1 308 1.072219e-03</internalNodes><leafValues>-0.13613 0.11344</leafValues></_>
<_><internalNodes>0 -1 76 1.731290e-02</internalNodes><leafValues>-0.04937 0.33554</leafValues></_>
<_><internalNodes>0 -1 554 8.982499e-01</internalNodes><leafValues>-0.20369 0.07417</leafValues></_>
<_><internalNodes>0 -1 279 1.368925e+00</internalNodes><leafValues>0.10827 -0.18397</leafValues></_>
<_><internalNodes>0 -1 345 4.773636e-04</internalNodes><leafValues>-0.19763 0.09072</leafValues></_>
<_><internalNodes>0 -1 457 -1.968529e-03</internalNodes><leafValues>0.07629 -0.20083</leafValues></_>
<_><internalNodes>0 -1 197 2.052217e-02</internalNodes><leafValues>-0.20446 0.07629</leafValues></_>
<_><internalNodes>0 -1 212 1.905186e-01</internalNodes><leafValues>-0.05726 0.32106</leafValues></_>
<_><internalNodes>0 -1 537 4.256185e-02</internalNodes><leafValues>-0.07019 0.29113</leafValues></_>
<_><internalNodes>0 -1 716 2.552719e-01</internalNodes><leafValues>-0.05980 0.19576</leafValues></_>
<_><internalNodes>0 -1 609 3.283872e-02</internalNodes><leafValues>0.03429 -0.39196</leafValues></_>
<_><internalNodes>0 -1 26 -2.261965e-01</internalNodes><leafValues>0.27872 -0.04518</leafValues></_>
<_><internalNodes>0 -1 535 -4.536466e-03</internalNodes><leafValues>-0.21969 0.06099</leafValues></_>
<_><internalNodes>0 -1 472 1.279266e-01</internalNodes><leafValues>-0.04165 0.32518</leafValues></_>
<_><internalNodes>0 -1 175 -1.958134e-03</internalNodes><leafValues>0.16332 -0.05877</leafValues></_>
<_><internalNodes>0 -1 379 8.030893e-01</internalNodes><leafValues>0.01549 -0.69587</leafValues></_>
<_><internalNodes>0 -1 56 2.249780e-02</internalNodes><leafValues>0.01789 -0.53601</leafValues></_>
<_><internalNodes>0 -1 567 -4.536692e-03</internalNodes><leafValues>0.05773 -0.15131</leafValues></_>
<_><internalNodes>0 -1 233 -1.695313e-03</internalNodes><leafValues>0.21661 -0.04498</leafValues></_>
<_><internalNodes>0 -1 294 -1.058118e-02</internalNodes><leafValues>0.02503 -0.33496</leafValues></_>
<_><internalNodes>0 -1 383 4.135860e-01</internalNodes><leafValues>-0.04295 0.20491</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.98283</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 279 1.356033e+00</internalNodes><leafValues>-0.42728 0.48777</leafValues></_>
<_><internalNodes>0 -1 279 1.637262e+00</internalNodes><leafValues>-0.08169 0.47879</leafValues></_>
<_><internalNodes>0 -1 249 -3.512857e-03</internalNodes><leafValues>0.13864 -0.17625</leafValues></_>
<_><internalNodes>0 -1 497 7.067338e-01</internalNodes><leafValues>-0.26305 0.06543</leafValues></_>
<_><internalNodes>0 -1 569 8.540684e-02</internalNodes><leafValues>0.03649 -0.49722</leafValues></_>
<_><internalNodes>0 -1 629 2.665166e-02</internalNodes><leafValues>-0.17790 0.11199</leafValues></_>
<_><internalNodes>0 -1 577 1.496989e-02</internalNodes><leafValues>0.03017 -0.50200</leafValues></_>
<_><internalNodes>0 -1 174 -1.187625e-01</internalNodes><leafValues>0.37836 -0.04228</leafValues></_>
<_><internalNodes>0 -1 556 1.114070e-01</internalNodes><leafValues>-0.03135 0.48489</leafValues></_>
<_><internalNodes>0 -1 699 5.335705e-02</internalNodes><leafValues>-0.05184 0.28046</leafValues></_>
<_><internalNodes>0 -1 364 -5.100627e-04</internalNodes><leafValues>0.07924 -0.15612</leafValues></_>
<_><internalNodes>0 -1 510 2.224723e-03</internalNodes><leafValues>0.04445 -0.28166</leafValues></_>
<_><internalNodes>0 -1 636 2.004708e-01</internalNodes><leafValues>0.03912 -0.27457</leafValues></_>
<_><internalNodes>0 -1 280 -3.861900e-01</internalNodes><leafValues>0.37974 -0.03428</leafValues></_>
<_><internalNodes>0 -1 30 2.175873e-01</internalNodes><leafValues>-0.04313 0.25365</leafValues></_>
<_><internalNodes>0 -1 706 1.949866e-04</internalNodes><leafValues>-0.19003 0.05334</leafValues></_>
<_><internalNodes>0 -1 386 -4.075337e-02</internalNodes><leafValues>0.43591 -0.03472</leafValues></_>
<_><internalNodes>0 -1 304 1.732281e-01</internalNodes><leafValues>0.02618 -0.46580</leafValues></_>
<_><internalNodes>0 -1 122 1.721198e-01</internalNodes><leafValues>-0.02909 0.44726</leafValues></_>
<_><internalNodes>0 -1 526 6.421701e-03</internalNodes><leafValues>-0.19647 0.08222</leafValues></_>
<_><internalNodes>0 -1 508 -3.466513e-04</internalNodes><leafValues>0.05155 -0.19803</leafValues></_>
<_><internalNodes>0 -1 640 1.344515e-01</internalNodes><leafValues>-0.02922 0.30023</leafValues></_>
<_><internalNodes>0 -1 288 4.710707e-03</internalNodes><leafValues>-0.17398 0.05193</leafValues></_>
<_><internalNodes>0 -1 28 1.356033e+00</internalNodes><leafValues>0.10272 -0.13607</leafValues></_>
<_><internalNodes>0 -1 665 6.683627e-01</internalNodes><leafValues>-0.17857 0.10248</leafValues></_>
<_><internalNodes>0 -1 351 9.931014e-03</internalNodes><leafValues>0.19898 -0.04393</leafValues></_>
<_><internalNodes>0 -1 9 1.951856e-01</internalNodes><leafValues>-0.04754 0.21558</leafValues></_>
<_><internalNodes>0 -1 390 4.190298e-02</internalNodes><leafValues>-0.32011 0.02641</leafValues></_>
<_><internalNodes>0 -1 738 -3.018772e-05</internalNodes><leafValues>0.08009 -0.11954</leafValues></_>
<_><internalNodes>0 -1 186 1.325867e-01</internalNodes><leafValues>-0.13271 0.06099</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.86329</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 28 1.472821e+00</internalNodes><leafValues>-0.30180 0.51752</leafValues></_>
<_><internalNodes>0 -1 376 1.184586e+00</internalNodes><leafValues>-0.27836 0.11819</leafValues></_>
<_><internalNodes>0 -1 474 -6.760575e-03</internalNodes><leafValues>0.11981 -0.20339</leafValues></_>
<_><internalNodes>0 -1 389 1.868380e-03</internalNodes><leafValues>-0.16755 0.09121</leafValues></_>
<_><internalNodes>0 -1 5 1.889160e+00</internalNodes><leafValues>-0.02413 0.54372</leafValues></_>
<_><internalNodes>0 -1 621 -1.575903e-02</internalNodes><leafValues>0.30606 -0.04769</leafValues></_>
<_><internalNodes>0 -1 583 2.378819e-02</internalNodes><leafValues>-0.05266 0.25331</leafValues></_>
<_><internalNodes>0 -1 15 -2.761954e-01</internalNodes><leafValues>0.46787 -0.03320</leafValues></_>
<_><internalNodes>0 -1 553 3.550460e-01</internalNodes><leafValues>0.02128 -0.55546</leafValues></_>
<_><internalNodes>0 -1 556 8.089182e-02</internalNodes><leafValues>-0.04760 0.26132</leafValues></_>
<_><internalNodes>0 -1 374 3.824825e-05</internalNodes><leafValues>-0.18024 0.07188</leafValues></_>
<_><internalNodes>0 -1 558 -4.231895e-04</internalNodes><leafValues>0.08405 -0.16970</leafValues></_>
<_><internalNodes>0 -1 63 2.186134e-02</internalNodes><leafValues>0.01791 -0.68391</leafValues></_>
<_><internalNodes>0 -1 59 3.693345e-01</internalNodes><leafValues>0.01330 -0.65282</leafValues></_>
<_><internalNodes>0 -1 214 8.635681e-02</internalNodes><leafValues>-0.19814 0.05144</leafValues></_>
<_><internalNodes>0 -1 85 2.002217e-01</internalNodes><leafValues>-0.03925 0.25199</leafValues></_>
<_><internalNodes>0 -1 71 5.625507e-04</internalNodes><leafValues>0.06746 -0.14752</leafValues></_>
<_><internalNodes>0 -1 182 1.127556e-02</internalNodes><leafValues>0.04943 -0.27497</leafValues></_>
<_><internalNodes>0 -1 335 -5.162989e-04</internalNodes><leafValues>0.08723 -0.11552</leafValues></_>
<_><internalNodes>0 -1 81 2.826873e-03</internalNodes><leafValues>-0.15794 0.06675</leafValues></_>
<_><internalNodes>0 -1 122 1.602952e-01</internalNodes><leafValues>-0.03038 0.35380</leafValues></_>
<_><internalNodes>0 -1 541 2.066679e-02</internalNodes><leafValues>0.17895 -0.06039</leafValues></_>
<_><internalNodes>0 -1 144 -8.485878e-03</internalNodes><leafValues>-0.28419 0.03590</leafValues></_>
<_><internalNodes>0 -1 501 1.282842e-02</internalNodes><leafValues>0.06765 -0.13952</leafValues></_>
<_><internalNodes>0 -1 73 8.130392e-01</internalNodes><leafValues>0.01594 -0.57763</leafValues></_>
<_><internalNodes>0 -1 420 2.624458e-01</internalNodes><leafValues>-0.08682 0.11050</leafValues></_>
<_><internalNodes>0 -1 470 3.314381e-01</internalNodes><leafValues>-0.02564 0.33567</leafValues></_>
<_><internalNodes>0 -1 10 4.024836e-03</internalNodes><leafValues>0.05272 -0.15791</leafValues></_>
<_><internalNodes>0 -1 568 -8.122084e-03</internalNodes><leafValues>0.10864 -0.08720</leafValues></_>
<_><internalNodes>0 -1 694 -1.401054e-02</internalNodes><leafValues>0.33588 -0.02616</leafValues></_>
<_><internalNodes>0 -1 101 6.595908e-01</internalNodes><leafValues>-0.24914 0.03501</leafValues></_>
<_><internalNodes>0 -1 69 1.472821e+00</internalNodes><leafValues>0.06199 -0.12862</leafValues></_>
<_><internalNodes>0 -1 591 2.487038e-02</internalNodes><leafValues>-0.16229 0.05182</leafValues></_>
<_><internalNodes>0 -1 741 -4.283832e-04</internalNodes><leafValues>0.01639 -0.38618</leafValues></_>
<_><internalNodes>0 -1 508 -1.313466e-03</internalNodes><leafValues>0.06834 -0.10102</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.85484</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 494 1.504450e+00</internalNodes><leafValues>-0.28398 0.49506</leafValues></_>
<_><internalNodes>0 -1 135 8.401607e-01</internalNodes><leafValues>-0.23551 0.10544</leafValues></_>
<_><internalNodes>0 -1 140 -7.601911e-03</internalNodes><leafValues>0.09154 -0.18593</leafValues></_>
<_><internalNodes>0 -1 703 1.880171e+00</internalNodes><leafValues>-0.02741 0.56294</leafValues></_>
<_><internalNodes>0 -1 668 -1.419097e-02</internalNodes><leafValues>0.25379 -0.04960</leafValues></_>
<_><internalNodes>0 -1 611 1.088075e-03</internalNodes><leafValues>0.04159 -0.28979</leafValues></_>
<_><internalNodes>0 -1 422 4.381563e-02</internalNodes><leafValues>-0.45123 0.02628</leafValues></_>
<_><internalNodes>0 -1 89 1.967981e-01</internalNodes><leafValues>-0.02768 0.49758</leafValues></_>
<_><internalNodes>0 -1 578 1.401250e-02</internalNodes><leafValues>-0.22824 0.05414</leafValues></_>
<_><internalNodes>0 -1 385 7.428306e-03</internalNodes><leafValues>-0.20725 0.06274</leafValues></_>
<_><internalNodes>0 -1 712 1.344723e-02</internalNodes><leafValues>0.25205 -0.06349</leafValues></_>
<_><internalNodes>0 -1 374 1.067651e-02</internalNodes><leafValues>0.03689 -0.36860</leafValues></_>
<_><internalNodes>0 -1 301 -3.086439e-03</internalNodes><leafValues>0.07809 -0.13639</leafValues></_>
<_><internalNodes>0 -1 477 1.781091e-02</internalNodes><leafValues>-0.15768 0.07710</leafValues></_>
<_><internalNodes>0 -1 157 -6.995739e-04</internalNodes><leafValues>0.09668 -0.10298</leafValues></_>
<_><internalNodes>0 -1 621 3.010419e-02</internalNodes><leafValues>-0.02225 0.51494</leafValues></_>
<_><internalNodes>0 -1 15 -2.973796e-01</internalNodes><leafValues>0.44234 -0.01965</leafValues></_>
<_><internalNodes>0 -1 178 3.054358e-01</internalNodes><leafValues>-0.05699 0.16310</leafValues></_>
<_><internalNodes>0 -1 739 1.612562e-01</internalNodes><leafValues>-0.12786 0.07965</leafValues></_>
<_><internalNodes>0 -1 381 -7.618108e-02</internalNodes><leafValues>0.19224 -0.04062</leafValues></_>
<_><internalNodes>0 -1 160 2.103092e-02</internalNodes><leafValues>-0.05744 0.19143</leafValues></_>
<_><internalNodes>0 -1 151 4.146238e-02</internalNodes><leafValues>-0.01679 0.49056</leafValues></_>
<_><internalNodes>0 -1 323 -1.166596e-03</internalNodes><leafValues>0.09819 -0.10505</leafValues></_>
<_><internalNodes>0 -1 726 1.612826e-01</internalNodes><leafValues>-0.20822 0.04547</leafValues></_>
<_><internalNodes>0 -1 648 4.207979e-03</internalNodes><leafValues>0.02331 -0.35226</leafValues></_>
<_><internalNodes>0 -1 97 -6.118219e-03</internalNodes><leafValues>-0.29633 0.02680</leafValues></_>
<_><internalNodes>0 -1 639 3.806821e-01</internalNodes><leafValues>-0.03950 0.21376</leafValues></_>
<_><internalNodes>0 -1 329 9.023241e-02</internalNodes><leafValues>-0.03047 0.24233</leafValues></_>
<_><internalNodes>0 -1 563 -2.592095e-03</internalNodes><leafValues>0.05814 -0.14116</leafValues></_>
<_><internalNodes>0 -1 490 9.783191e-01</internalNodes><leafValues>0.01398 -0.45206</leafValues></_>
<_><internalNodes>0 -1 117 9.540974e-03</internalNodes><leafValues>0.03540 -0.17933</leafValues></_>
<_><internalNodes>0 -1 56 -1.839438e-02</internalNodes><leafValues>-0.46413 0.01573</leafValues></_>
<_><internalNodes>0 -1 182 6.316421e-03</internalNodes><leafValues>0.04300 -0.15930</leafValues></_>
<_><internalNodes>0 -1 683 6.361137e-04</internalNodes><leafValues>-0.12285 0.05132</leafValues></_>
<_><internalNodes>0 -1 558 -3.344694e-04</internalNodes><leafValues>0.06239 -0.14321</leafValues></_>
<_><internalNodes>0 -1 58 2.721600e-01</internalNodes><leafValues>-0.03938 0.22488</leafValues></_>
<_><internalNodes>0 -1 22 5.265377e-02</internalNodes><leafValues>-0.04195 0.18684</leafValues></_>
<_><internalNodes>0 -1 677 4.020487e-01</internalNodes><leafValues>-0.07242 0.09358</leafValues></_>
<_><internalNodes>0 -1 507 1.504450e+00</internalNodes><leafValues>0.06014 -0.12567</leafValues></_>
<_><internalNodes>0 -1 286 1.027148e+00</internalNodes><leafValues>-0.14360 0.05663</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.83592</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 279 1.502415e+00</internalNodes><leafValues>-0.27888 0.41974</leafValues></_>
<_><internalNodes>0 -1 480 -2.690509e-02</internalNodes><leafValues>0.10885 -0.21539</leafValues></_>
<_><internalNodes>0 -1 507 1.774141e+00</internalNodes><leafValues>-0.04775 0.44075</leafValues></_>
<_><internalNodes>0 -1 197 3.887192e-02</internalNodes><leafValues>-0.16141 0.09491</leafValues></_>
<_><internalNodes>0 -1 460 5.781119e-02</internalNodes><leafValues>-0.35487 0.04127</leafValues></_>
<_><internalNodes>0 -1 26 -2.349821e-01</internalNodes><leafValues>0.26446 -0.04070</leafValues></_>
<_><internalNodes>0 -1 414 -6.727338e-02</internalNodes><leafValues>-0.08958 0.11923</leafValues></_>
<_><internalNodes>0 -1 313 -7.459606e-04</internalNodes><leafValues>0.05178 -0.15767</leafValues></_>
<_><internalNodes>0 -1 106 8.260885e-01</internalNodes><leafValues>-0.17937 0.05369</leafValues></_>
<_><internalNodes>0 -1 446 1.502415e+00</internalNodes><leafValues>0.07485 -0.12805</leafValues></_>
<_><internalNodes>0 -1 556 1.104435e-01</internalNodes><leafValues>-0.02629 0.31356</leafValues></_>
<_><internalNodes>0 -1 169 4.637564e-02</internalNodes><leafValues>0.02768 -0.30105</leafValues></_>
<_><internalNodes>0 -1 643 -1.134502e-02</internalNodes><leafValues>0.25920 -0.02917</leafValues></_>
<_><internalNodes>0 -1 669 2.506680e-02</internalNodes><leafValues>-0.10175 0.08251</leafValues></_>
<_><internalNodes>0 -1 409 6.315528e-01</internalNodes><leafValues>-0.14459 0.05892</leafValues></_>
<_><internalNodes>0 -1 394 -3.067740e-02</internalNodes><leafValues>-0.27533 0.03557</leafValues></_>
<_><internalNodes>0 -1 34 1.021003e-02</internalNodes><leafValues>-0.06902 0.14352</leafValues></_>
<_><internalNodes>0 -1 56 2.736470e-02</internalNodes><leafValues>0.01709 -0.66174</leafValues></_>
<_><internalNodes>0 -1 351 5.159304e-03</internalNodes><leafValues>0.26964 -0.04154</leafValues></_>
<_><internalNodes>0 -1 438 2.286017e-03</internalNodes><leafValues>0.02516 -0.37909</leafValues></_>
<_><internalNodes>0 -1 621 1.751836e-02</internalNodes><leafValues>-0.03647 0.23177</leafValues></_>
<_><internalNodes>0 -1 536 -2.329727e-02</internalNodes><leafValues>-0.61763 0.01272</leafValues></_>
<_><internalNodes>0 -1 144 -8.490523e-04</internalNodes><leafValues>0.07582 -0.09674</leafValues></_>
<_><internalNodes>0 -1 521 1.292668e-01</internalNodes><leafValues>-0.03770 0.20564</leafValues></_>
<_><internalNodes>0 -1 426 2.984031e-01</internalNodes><leafValues>-0.07162 0.09903</leafValues></_>
<_><internalNodes>0 -1 483 1.736149e-02</internalNodes><leafValues>-0.20384 0.03759</leafValues></_>
<_><internalNodes>0 -1 268 8.156802e-01</internalNodes><leafValues>0.01368 -0.51654</leafValues></_>
<_><internalNodes>0 -1 191 2.479138e-01</internalNodes><leafValues>-0.12395 0.06277</leafValues></_>
<_><internalNodes>0 -1 326 1.526853e-02</internalNodes><leafValues>0.03014 -0.24540</leafValues></_>
<_><internalNodes>0 -1 619 3.080422e-02</internalNodes><leafValues>0.13553 -0.05948</leafValues></_>
<_><internalNodes>0 -1 435 2.491075e-02</internalNodes><leafValues>0.01973 -0.32611</leafValues></_>
<_><internalNodes>0 -1 288 5.353898e-03</internalNodes><leafValues>-0.15668 0.03923</leafValues></_>
<_><internalNodes>0 -1 652 -1.194920e-01</internalNodes><leafValues>0.35176 -0.01953</leafValues></_>
<_><internalNodes>0 -1 121 -6.654731e-03</internalNodes><leafValues>0.04953 -0.14826</leafValues></_>
<_><internalNodes>0 -1 220 2.535196e-01</internalNodes><leafValues>-0.12265 0.05931</leafValues></_>
<_><internalNodes>0 -1 52 -9.794144e-02</internalNodes><leafValues>-0.52677 0.01155</leafValues></_>
<_><internalNodes>0 -1 610 -2.977736e-03</internalNodes><leafValues>-0.27530 0.01990</leafValues></_>
<_><internalNodes>0 -1 218 -1.571089e-03</internalNodes><leafValues>-0.43554 0.01578</leafValues></_>
<_><internalNodes>0 -1 452 1.076573e-01</internalNodes><leafValues>-0.03943 0.17412</leafValues></_>
<_><internalNodes>0 -1 720 -2.764442e-03</internalNodes><leafValues>-0.28031 0.02044</leafValues></_>
<_><internalNodes>0 -1 84 -9.076410e-04</internalNodes><leafValues>-0.66278 0.00910</leafValues></_>
<_><internalNodes>0 -1 454 2.489409e-03</internalNodes><leafValues>0.01295 -0.39753</leafValues></_>
<_><internalNodes>0 -1 603 -2.263471e-03</internalNodes><leafValues>0.19185 -0.02675</leafValues></_>
<_><internalNodes>0 -1 237 2.821099e-01</internalNodes><leafValues>0.01359 -0.43632</leafValues></_>
<_><internalNodes>0 -1 396 5.402269e-01</internalNodes><leafValues>-0.02975 0.19187</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.82016</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 229 1.590318e+00</internalNodes><leafValues>-0.19408 0.44320</leafValues></_>
<_><internalNodes>0 -1 66 1.143696e+00</internalNodes><leafValues>-0.16441 0.11010</leafValues></_>
<_><internalNodes>0 -1 298 -1.941959e-03</internalNodes><leafValues>0.09349 -0.17513</leafValues></_>
<_><internalNodes>0 -1 173 6.132195e-03</internalNodes><leafValues>-0.13689 0.07360</leafValues></_>
<_><internalNodes>0 -1 56 1.871029e-02</internalNodes><leafValues>0.03362 -0.49268</leafValues></_>
<_><internalNodes>0 -1 611 1.183699e-03</internalNodes><leafValues>0.03403 -0.31693</leafValues></_>
<_><internalNodes>0 -1 579 1.097999e-01</internalNodes><leafValues>0.02158 -0.42053</leafValues></_>
<_><internalNodes>0 -1 339 -3.163678e-01</internalNodes><leafValues>0.35503 -0.02902</leafValues></_>
<_><internalNodes>0 -1 23 1.723298e-02</internalNodes><leafValues>-0.14797 0.06583</leafValues></_>
<_><internalNodes>0 -1 585 9.591061e-02</internalNodes><leafValues>-0.04669 0.24576</leafValues></_>
<_><internalNodes>0 -1 212 1.624051e-01</internalNodes><leafValues>-0.05464 0.19103</leafValues></_>
<_><internalNodes>0 -1 508 -6.783251e-04</internalNodes><leafValues>0.05477 -0.18118</leafValues></_>
<_><internalNodes>0 -1 75 8.357964e-03</internalNodes><leafValues>0.04060 -0.19494</leafValues></_>
<_><internalNodes>0 -1 704 2.587061e-03</internalNodes><leafValues>-0.12449 0.07580</leafValues></_>
<_><internalNodes>0 -1 673 1.553568e-01</internalNodes><leafValues>-0.22458 0.04282</leafValues></_>
<_><internalNodes>0 -1 351 6.313394e-04</internalNodes><leafValues>0.29744 -0.03346</leafValues></_>
<_><internalNodes>0 -1 593 1.093399e+00</internalNodes><leafValues>0.01146 -0.67675</leafValues></_>
<_><internalNodes>0 -1 565 1.396885e-01</internalNodes><leafValues>-0.20925 0.04343</leafValues></_>
<_><internalNodes>0 -1 152 -3.007907e-03</internalNodes><leafValues>0.28180 -0.03384</leafValues></_>
<_><internalNodes>0 -1 683 7.602494e-04</internalNodes><leafValues>-0.13772 0.05726</leafValues></_>
<_><internalNodes>0 -1 566 3.374739e-01</internalNodes><leafValues>0.01775 -0.45283</leafValues></_>
<_><internalNodes>0 -1 33 4.172429e-02</internalNodes><leafValues>-0.04329 0.17962</leafValues></_>
<_><internalNodes>0 -1 295 5.563287e-02</internalNodes><leafValues>-0.13326 0.05627</leafValues></_>
<_><internalNodes>0 -1 374 9.006511e-03</internalNodes><leafValues>0.03255 -0.24531</leafValues></_>
<_><internalNodes>0 -1 163 -3.955958e-01</internalNodes><leafValues>0.46444 -0.01719</leafValues></_>
<_><internalNodes>0 -1 419 -1.103895e-02</internalNodes><leafValues>-0.34531 0.01818</leafValues></_>
<_><internalNodes>0 -1 144 -1.526371e-02</internalNodes><leafValues>-0.46077 0.01350</leafValues></_>
<_><internalNodes>0 -1 211 -1.241160e-02</internalNodes><leafValues>-0.46363 0.01668</leafValues></_>
<_><internalNodes>0 -1 452 1.632889e-01</internalNodes><leafValues>-0.02129 0.28520</leafValues></_>
<_><internalNodes>0 -1 374 6.123858e-04</internalNodes><leafValues>-0.12866 0.05862</leafValues></_>
<_><internalNodes>0 -1 183 1.601479e-03</internalNodes><leafValues>0.03260 -0.17550</leafValues></_>
<_><internalNodes>0 -1 58 2.772279e-01</internalNodes><leafValues>-0.03456 0.17783</leafValues></_>
<_><internalNodes>0 -1 587 6.791141e-01</internalNodes><leafValues>-0.08243 0.09010</leafValues></_>
<_><internalNodes>0 -1 257 -1.280296e-02</internalNodes><leafValues>0.04878 -0.13828</leafValues></_>
<_><internalNodes>0 -1 165 1.590318e+00</internalNodes><leafValues>0.04709 -0.13183</leafValues></_>
<_><internalNodes>0 -1 312 4.280190e-01</internalNodes><leafValues>-0.08151 0.09303</leafValues></_>
<_><internalNodes>0 -1 291 1.053712e-01</internalNodes><leafValues>-0.05742 0.10722</leafValues></_>
<_><internalNodes>0 -1 560 7.502030e-01</internalNodes><leafValues>0.01336 -0.43181</leafValues></_>
<_><internalNodes>0 -1 405 3.487467e-01</internalNodes><leafValues>-0.04614 0.11736</leafValues></_>
<_><internalNodes>0 -1 264 -1.381514e-02</internalNodes><leafValues>0.22787 -0.02322</leafValues></_>
<_><internalNodes>0 -1 654 1.946602e-04</internalNodes><leafValues>-0.09295 0.06300</leafValues></_>
<_><internalNodes>0 -1 144 -7.842602e-04</internalNodes><leafValues>0.06962 -0.08993</leafValues></_>
<_><internalNodes>0 -1 103 -3.663823e-04</internalNodes><leafValues>-0.29374 0.01805</leafValues></_>
<_><internalNodes>0 -1 125 -1.211104e-03</internalNodes><leafValues>-0.15184 0.03231</leafValues></_>
<_><internalNodes>0 -1 301 -3.566192e-03</internalNodes><leafValues>0.05926 -0.11043</leafValues></_>
<_><internalNodes>0 -1 96 3.719848e-01</internalNodes><leafValues>0.01392 -0.39651</leafValues></_>
<_><internalNodes>0 -1 422 5.846724e-02</internalNodes><leafValues>-0.24560 0.02196</leafValues></_>
<_><internalNodes>0 -1 15 -3.285643e-01</internalNodes><leafValues>0.59822 -0.01174</leafValues></_>
<_><internalNodes>0 -1 514 5.869874e-04</internalNodes><leafValues>0.06795 -0.09712</leafValues></_>
<_><internalNodes>0 -1 513 -1.176754e-01</internalNodes><leafValues>-0.17356 0.02889</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.83510</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 28 1.534143e+00</internalNodes><leafValues>-0.23657 0.36862</leafValues></_>
<_><internalNodes>0 -1 703 1.837014e+00</internalNodes><leafValues>-0.03536 0.45906</leafValues></_>
<_><internalNodes>0 -1 238 -4.132898e-03</internalNodes><leafValues>0.11449 -0.13337</leafValues></_>
<_><internalNodes>0 -1 607 1.435203e-02</internalNodes><leafValues>-0.14393 0.08874</leafValues></_>
<_><internalNodes>0 -1 205 4.406860e-01</internalNodes><leafValues>-0.09898 0.08996</leafValues></_>
<_><internalNodes>0 -1 422 2.153512e-01</internalNodes><leafValues>0.01356 -0.63645</leafValues></_>
<_><internalNodes>0 -1 196 -8.340492e-02</internalNodes><leafValues>-0.29942 0.03277</leafValues></_>
<_><internalNodes>0 -1 30 2.096338e-01</internalNodes><leafValues>-0.05020 0.20276</leafValues></_>
<_><internalNodes>0 -1 668 -1.774968e-02</internalNodes><leafValues>0.24150 -0.03721</leafValues></_>
<_><internalNodes>0 -1 558 -4.003150e-04</internalNodes><leafValues>0.06546 -0.15397</leafValues></_>
<_><internalNodes>0 -1 212 2.417398e-01</internalNodes><leafValues>-0.03060 0.35126</leafValues></_>
<_><internalNodes>0 -1 277 9.642797e-02</internalNodes><leafValues>0.01708 -0.49623</leafValues></_>
<_><internalNodes>0 -1 339 -3.165569e-01</internalNodes><leafValues>0.39570 -0.03603</leafValues></_>
<_><internalNodes>0 -1 706 9.015084e-03</internalNodes><leafValues>-0.12712 0.06745</leafValues></_>
<_><internalNodes>0 -1 374 9.901479e-03</internalNodes><leafValues>0.02754 -0.29718</leafValues></_>
<_><internalNodes>0 -1 742 6.710427e-02</internalNodes><leafValues>-0.33060 0.02202</leafValues></_>
<_><internalNodes>0 -1 208 1.327612e-01</internalNodes><leafValues>-0.29934 0.02537</leafValues></_>
<_><internalNodes>0 -1 459 1.105363e-01</internalNodes><leafValues>0.01131 -0.63696</leafValues></_>
<_><internalNodes>0 -1 443 -4.684693e-02</internalNodes><leafValues>0.43264 -0.02394</leafValues></_>
<_><internalNodes>0 -1 4 -9.022321e-03</internalNodes><leafValues>-0.33413 0.02314</leafValues></_>
<_><internalNodes>0 -1 84 3.154410e-04</internalNodes><leafValues>0.02662 -0.26760</leafValues></_>
<_><internalNodes>0 -1 325 6.967958e-04</internalNodes><leafValues>0.05887 -0.11747</leafValues></_>
<_><internalNodes>0 -1 472 1.308302e-01</internalNodes><leafValues>-0.02934 0.22954</leafValues></_>
<_><internalNodes>0 -1 331 1.486989e-01</internalNodes><leafValues>-0.07791 0.08936</leafValues></_>
<_><internalNodes>0 -1 301 -3.423516e-03</internalNodes><leafValues>0.07177 -0.13048</leafValues></_>
<_><internalNodes>0 -1 705 8.490952e-01</internalNodes><leafValues>0.01310 -0.62918</leafValues></_>
<_><internalNodes>0 -1 171 -1.895023e-03</internalNodes><leafValues>-0.23526 0.03045</leafValues></_>
<_><internalNodes>0 -1 514 5.682401e-04</internalNodes><leafValues>0.06754 -0.10553</leafValues></_>
<_><internalNodes>0 -1 202 -1.856276e-02</internalNodes><leafValues>-0.15089 0.04615</leafValues></_>
<_><internalNodes>0 -1 475 2.319179e-04</internalNodes><leafValues>0.30328 -0.02506</leafValues></_>
<_><internalNodes>0 -1 666 3.996086e-01</internalNodes><leafValues>-0.10056 0.09014</leafValues></_>
<_><internalNodes>0 -1 138 1.493943e-03</internalNodes><leafValues>0.03368 -0.19067</leafValues></_>
<_><internalNodes>0 -1 150 2.547229e-01</internalNodes><leafValues>-0.26296 0.02274</leafValues></_>
<_><internalNodes>0 -1 615 -3.535686e-03</internalNodes><leafValues>0.31114 -0.02275</leafValues></_>
<_><internalNodes>0 -1 144 -6.425553e-04</internalNodes><leafValues>0.08822 -0.11859</leafValues></_>
<_><internalNodes>0 -1 288 6.600529e-03</internalNodes><leafValues>-0.15086 0.04437</leafValues></_>
<_><internalNodes>0 -1 57 2.284416e-01</internalNodes><leafValues>-0.02313 0.26838</leafValues></_>
<_><internalNodes>0 -1 218 8.717736e-04</internalNodes><leafValues>0.02170 -0.26821</leafValues></_>
<_><internalNodes>0 -1 242 -2.286592e-04</internalNodes><leafValues>0.05408 -0.11977</leafValues></_>
<_><internalNodes>0 -1 356 1.063425e-01</internalNodes><leafValues>0.01545 -0.42763</leafValues></_>
<_><internalNodes>0 -1 376 1.534143e+00</internalNodes><leafValues>0.05735 -0.10844</leafValues></_>
<_><internalNodes>0 -1 334 -1.024689e-03</internalNodes><leafValues>0.02787 -0.27991</leafValues></_>
<_><internalNodes>0 -1 736 2.667938e-02</internalNodes><leafValues>-0.09806 0.06637</leafValues></_>
<_><internalNodes>0 -1 409 7.039849e-01</internalNodes><leafValues>-0.09548 0.06110</leafValues></_>
<_><internalNodes>0 -1 77 3.230043e-01</internalNodes><leafValues>0.02115 -0.26906</leafValues></_>
<_><internalNodes>0 -1 556 1.346897e-01</internalNodes><leafValues>-0.01455 0.34718</leafValues></_>
<_><internalNodes>0 -1 158 -3.585037e-01</internalNodes><leafValues>0.33620 -0.01590</leafValues></_>
<_><internalNodes>0 -1 597 4.638701e-02</internalNodes><leafValues>0.01143 -0.43312</leafValues></_>
<_><internalNodes>0 -1 492 7.293102e-02</internalNodes><leafValues>0.01406 -0.34975</leafValues></_>
<_><internalNodes>0 -1 293 -7.821414e-03</internalNodes><leafValues>0.26469 -0.02244</leafValues></_>
<_><internalNodes>0 -1 631 -2.721769e-02</internalNodes><leafValues>0.01736 -0.31698</leafValues></_>
<_><internalNodes>0 -1 133 -1.631198e-02</internalNodes><leafValues>0.25046 -0.02111</leafValues></_>
<_><internalNodes>0 -1 37 2.558596e-01</internalNodes><leafValues>0.01135 -0.41924</leafValues></_>
<_><internalNodes>0 -1 610 3.944792e-04</internalNodes><leafValues>-0.11199 0.05373</leafValues></_>
<_><internalNodes>0 -1 577 2.309394e-02</internalNodes><leafValues>0.00866 -0.62532</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.78768</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 494 1.637770e+00</internalNodes><leafValues>-0.17438 0.44316</leafValues></_>
<_><internalNodes>0 -1 349 1.974672e+00</internalNodes><leafValues>-0.01587 0.62048</leafValues></_>
<_><internalNodes>0 -1 592 9.127396e-01</internalNodes><leafValues>-0.17671 0.07482</leafValues></_>
<_><internalNodes>0 -1 15 -1.134609e-01</internalNodes><leafValues>-0.11660 0.12242</leafValues></_>
<_><internalNodes>0 -1 711 -5.167268e-03</internalNodes><leafValues>0.05830 -0.13402</leafValues></_>
<_><internalNodes>0 -1 696 1.054170e-01</internalNodes><leafValues>-0.03560 0.24871</leafValues></_>
<_><internalNodes>0 -1 197 2.804159e-02</internalNodes><leafValues>-0.17857 0.05619</leafValues></_>
<_><internalNodes>0 -1 174 -8.455292e-02</internalNodes><leafValues>0.23670 -0.05225</leafValues></_>
<_><internalNodes>0 -1 688 -2.791981e-01</internalNodes><leafValues>0.32630 -0.03193</leafValues></_>
<_><internalNodes>0 -1 134 2.172588e-01</internalNodes><leafValues>-0.07416 0.11309</leafValues></_>
<_><internalNodes>0 -1 457 -2.069303e-03</internalNodes><leafValues>0.04988 -0.18948</leafValues></_>
<_><internalNodes>0 -1 9 2.555259e-01</internalNodes><leafValues>-0.03316 0.29633</leafValues></_>
<_><internalNodes>0 -1 11 4.720952e-03</internalNodes><leafValues>0.19126 -0.04794</leafValues></_>
<_><internalNodes>0 -1 637 4.254441e-03</internalNodes><leafValues>0.03666 -0.19388</leafValues></_>
<_><internalNodes>0 -1 282 3.273366e-02</internalNodes><leafValues>-0.12615 0.07116</leafValues></_>
<_><internalNodes>0 -1 412 2.923082e-02</internalNodes><leafValues>-0.12168 0.06363</leafValues></_>
<_><internalNodes>0 -1 56 2.354036e-02</internalNodes><leafValues>0.01663 -0.53713</leafValues></_>
<_><internalNodes>0 -1 301 -2.801381e-02</internalNodes><leafValues>-0.25996 0.02626</leafValues></_>
<_><internalNodes>0 -1 371 3.849464e-02</internalNodes><leafValues>0.02486 -0.29419</leafValues></_>
<_><internalNodes>0 -1 301 -3.585292e-03</internalNodes><leafValues>0.07772 -0.15148</leafValues></_>
<_><internalNodes>0 -1 604 3.815780e-01</internalNodes><leafValues>-0.11414 0.05833</leafValues></_>
<_><internalNodes>0 -1 556 1.008409e-01</internalNodes><leafValues>-0.02875 0.26597</leafValues></_>
<_><internalNodes>0 -1 437 -4.795589e-03</internalNodes><leafValues>0.03061 -0.27354</leafValues></_>
<_><internalNodes>0 -1 320 -3.057391e-02</internalNodes><leafValues>-0.65270 0.01251</leafValues></_>
<_><internalNodes>0 -1 10 4.416262e-03</internalNodes><leafValues>0.04280 -0.16231</leafValues></_>
<_><internalNodes>0 -1 743 1.481601e-02</internalNodes><leafValues>-0.14251 0.06172</leafValues></_>
<_><internalNodes>0 -1 400 2.640001e-03</internalNodes><leafValues>0.27076 -0.02353</leafValues></_>
<_><internalNodes>0 -1 62 -1.634238e-02</internalNodes><leafValues>-0.23161 0.03716</leafValues></_>
<_><internalNodes>0 -1 624 -1.309544e-02</internalNodes><leafValues>0.04496 -0.14915</leafValues></_>
<_><internalNodes>0 -1 374 6.453692e-04</internalNodes><leafValues>-0.14376 0.06051</leafValues></_>
<_><internalNodes>0 -1 643 8.319857e-03</internalNodes><leafValues>-0.03513 0.21100</leafValues></_>
<_><internalNodes>0 -1 114 -2.280938e-02</internalNodes><leafValues>-0.06731 0.09279</leafValues></_>
<_><internalNodes>0 -1 685 -2.926896e-03</internalNodes><leafValues>0.04367 -0.12911</leafValues></_>
<_><internalNodes>0 -1 35 1.026978e-01</internalNodes><leafValues>-0.02636 0.23656</leafValues></_>
<_><internalNodes>0 -1 525 1.478362e-02</internalNodes><leafValues>-0.08979 0.06103</leafValues></_>
<_><internalNodes>0 -1 40 -2.446135e-03</internalNodes><leafValues>0.16018 -0.03476</leafValues></_>
<_><internalNodes>0 -1 92 3.164294e-02</internalNodes><leafValues>0.06315 -0.12464</leafValues></_>
<_><internalNodes>0 -1 490 9.809104e-01</internalNodes><leafValues>0.01393 -0.43461</leafValues></_>
<_><internalNodes>0 -1 464 -1.546675e-03</internalNodes><leafValues>-0.34546 0.01789</leafValues></_>
<_><internalNodes>0 -1 380 -2.739352e-03</internalNodes><leafValues>0.07387 -0.06873</leafValues></_>
<_><internalNodes>0 -1 391 -4.750905e-03</internalNodes><leafValues>0.05502 -0.11572</leafValues></_>
<_><internalNodes>0 -1 342 6.423541e-02</internalNodes><leafValues>-0.01032 0.52698</leafValues></_>
<_><internalNodes>0 -1 596 9.680510e-02</internalNodes><leafValues>-0.01493 0.32756</leafValues></_>
<_><internalNodes>0 -1 498 -4.029996e-03</internalNodes><leafValues>-0.14260 0.03830</leafValues></_>
<_><internalNodes>0 -1 53 -1.111249e-02</internalNodes><leafValues>-0.35572 0.01496</leafValues></_>
<_><internalNodes>0 -1 159 2.199400e-03</internalNodes><leafValues>0.02258 -0.29410</leafValues></_>
<_><internalNodes>0 -1 462 4.687018e-01</internalNodes><leafValues>-0.04297 0.12792</leafValues></_>
<_><internalNodes>0 -1 21 7.694125e-02</internalNodes><leafValues>-0.01463 0.31821</leafValues></_>
<_><internalNodes>0 -1 314 4.769690e-02</internalNodes><leafValues>-0.40027 0.01257</leafValues></_>
<_><internalNodes>0 -1 287 6.726616e-03</internalNodes><leafValues>-0.09140 0.05621</leafValues></_>
<_><internalNodes>0 -1 658 -5.682776e-02</internalNodes><leafValues>-0.31462 0.01573</leafValues></_>
<_><internalNodes>0 -1 226 7.124672e-02</internalNodes><leafValues>-0.03409 0.15916</leafValues></_>
<_><internalNodes>0 -1 147 -2.140739e-03</internalNodes><leafValues>0.21023 -0.02569</leafValues></_>
<_><internalNodes>0 -1 317 5.535027e-03</internalNodes><leafValues>0.02079 -0.22810</leafValues></_>
<_><internalNodes>0 -1 738 -1.376838e-05</internalNodes><leafValues>0.05164 -0.09933</leafValues></_>
<_><internalNodes>0 -1 120 -3.396168e-01</internalNodes><leafValues>-0.32362 0.01539</leafValues></_>
<_><internalNodes>0 -1 145 2.394540e-03</internalNodes><leafValues>0.02918 -0.16186</leafValues></_>
<_><internalNodes>0 -1 7 -4.889054e-02</internalNodes><leafValues>0.26025 -0.02176</leafValues></_>
<_><internalNodes>0 -1 584 1.864208e-01</internalNodes><leafValues>0.02436 -0.21513</leafValues></_>
<_><internalNodes>0 -1 533 -2.050698e-01</internalNodes><leafValues>0.54195 -0.01064</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.78177</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 446 1.662618e+00</internalNodes><leafValues>-0.15592 0.44203</leafValues></_>
<_><internalNodes>0 -1 28 1.297693e+00</internalNodes><leafValues>-0.21361 0.07511</leafValues></_>
<_><internalNodes>0 -1 187 -1.334014e-02</internalNodes><leafValues>0.08367 -0.15685</leafValues></_>
<_><internalNodes>0 -1 562 9.841489e-04</internalNodes><leafValues>0.05112 -0.15473</leafValues></_>
<_><internalNodes>0 -1 218 5.542582e-04</internalNodes><leafValues>0.03992 -0.24772</leafValues></_>
<_><internalNodes>0 -1 280 -4.170071e-01</internalNodes><leafValues>0.43227 -0.02331</leafValues></_>
<_><internalNodes>0 -1 467 3.288216e-02</internalNodes><leafValues>0.02927 -0.30749</leafValues></_>
<_><internalNodes>0 -1 556 1.087167e-01</internalNodes><leafValues>-0.03030 0.31629</leafValues></_>
<_><internalNodes>0 -1 725 1.616467e-01</internalNodes><leafValues>-0.15438 0.06110</leafValues></_>
<_><internalNodes>0 -1 727 3.408347e-01</internalNodes><leafValues>-0.04520 0.17333</leafValues></_>
<_><internalNodes>0 -1 643 -7.003996e-03</internalNodes><leafValues>0.19617 -0.04589</leafValues></_>
<_><internalNodes>0 -1 457 -4.726228e-03</internalNodes><leafValues>0.06427 -0.14424</leafValues></_>
<_><internalNodes>0 -1 652 8.132868e-02</internalNodes><leafValues>-0.04117 0.20735</leafValues></_>
<_><internalNodes>0 -1 122 1.617265e-01</internalNodes><leafValues>-0.02381 0.29612</leafValues></_>
<_><internalNodes>0 -1 376 2.088362e+00</internalNodes><leafValues>-0.00972 0.67743</leafValues></_>
<_><internalNodes>0 -1 614 6.666415e-01</internalNodes><leafValues>0.01574 -0.57868</leafValues></_>
<_><internalNodes>0 -1 442 1.747469e-02</internalNodes><leafValues>-0.11620 0.05386</leafValues></_>
<_><internalNodes>0 -1 45 -2.687725e-03</internalNodes><leafValues>-0.24185 0.03006</leafValues></_>
<_><internalNodes>0 -1 58 2.085846e-01</internalNodes><leafValues>-0.05532 0.12316</leafValues></_>
<_><internalNodes>0 -1 471 1.505479e-02</internalNodes><leafValues>0.04879 -0.14827</leafValues></_>
<_><internalNodes>0 -1 131 -1.441490e-01</internalNodes><leafValues>-0.44472 0.01248</leafValues></_>
<_><internalNodes>0 -1 214 6.535855e-02</internalNodes><leafValues>-0.31562 0.01942</leafValues></_>
<_><internalNodes>0 -1 520 -1.441820e-02</internalNodes><leafValues>0.05133 -0.11892</leafValues></_>
<_><internalNodes>0 -1 393 2.000135e-03</internalNodes><leafValues>0.03489 -0.18496</leafValues></_>
<_><internalNodes>0 -1 59 3.419688e-01</internalNodes><leafValues>0.01456 -0.46914</leafValues></_>
<_><internalNodes>0 -1 444 2.106583e-03</internalNodes><leafValues>-0.25559 0.03079</leafValues></_>
<_><internalNodes>0 -1 199 -3.851624e-02</internalNodes><leafValues>0.37960 -0.01728</leafValues></_>
<_><internalNodes>0 -1 256 1.255316e+00</internalNodes><leafValues>0.01175 -0.63884</leafValues></_>
<_><internalNodes>0 -1 720 -1.508568e-06</internalNodes><leafValues>0.05755 -0.11017</leafValues></_>
<_><internalNodes>0 -1 449 -5.007436e-02</internalNodes><leafValues>-0.24086 0.02429</leafValues></_>
<_><internalNodes>0 -1 276 1.026980e-01</internalNodes><leafValues>0.02161 -0.30327</leafValues></_>
<_><internalNodes>0 -1 388 3.863623e-04</internalNodes><leafValues>-0.09761 0.06739</leafValues></_>
<_><internalNodes>0 -1 447 -1.113530e-02</internalNodes><leafValues>0.33322 -0.01974</leafValues></_>
<_><internalNodes>0 -1 228 1.159322e-01</internalNodes><leafValues>-0.04871 0.12602</leafValues></_>
<_><internalNodes>0 -1 419 4.477361e-03</internalNodes><leafValues>0.02380 -0.22192</leafValues></_>
<_><internalNodes>0 -1 218 -1.286650e-03</internalNodes><leafValues>-0.38559 0.01538</leafValues></_>
<_><internalNodes>0 -1 558 -1.008715e-03</internalNodes><leafValues>0.05888 -0.09837</leafValues></_>
<_><internalNodes>0 -1 491 5.196252e-01</internalNodes><leafValues>-0.03116 0.17698</leafValues></_>
<_><internalNodes>0 -1 189 5.762731e-01</internalNodes><leafValues>-0.01961 0.30918</leafValues></_>
<_><internalNodes>0 -1 500 1.433237e-01</internalNodes><leafValues>0.02484 -0.21474</leafValues></_>
<_><internalNodes>0 -1 617 1.862728e-02</internalNodes><leafValues>0.00858 -0.61645</leafValues></_>
<_><internalNodes>0 -1 426 6.102826e-01</internalNodes><leafValues>0.00992 -0.55959</leafValues></_>
<_><internalNodes>0 -1 217 5.391297e-01</internalNodes><leafValues>0.00871 -0.49982</leafValues></_>
<_><internalNodes>0 -1 289 -7.243241e-02</internalNodes><leafValues>0.33716 -0.01354</leafValues></_>
<_><internalNodes>0 -1 616 4.329732e-02</internalNodes><leafValues>-0.10778 0.05050</leafValues></_>
<_><internalNodes>0 -1 719 6.938947e-03</internalNodes><leafValues>-0.12939 0.03597</leafValues></_>
<_><internalNodes>0 -1 10 4.775261e-03</internalNodes><leafValues>0.03097 -0.13024</leafValues></_>
<_><internalNodes>0 -1 285 -6.786362e-02</internalNodes><leafValues>-0.45299 0.00924</leafValues></_>
<_><internalNodes>0 -1 693 -7.610182e-03</internalNodes><leafValues>0.19246 -0.01966</leafValues></_>
<_><internalNodes>0 -1 294 -2.376688e-02</internalNodes><leafValues>0.01271 -0.32436</leafValues></_>
<_><internalNodes>0 -1 341 1.147757e-04</internalNodes><leafValues>0.04535 -0.09457</leafValues></_>
<_><internalNodes>0 -1 65 -5.273025e-02</internalNodes><leafValues>-0.19696 0.02163</leafValues></_>
<_><internalNodes>0 -1 56 1.146640e-03</internalNodes><leafValues>-0.07623 0.05071</leafValues></_>
<_><internalNodes>0 -1 571 4.952673e-02</internalNodes><leafValues>0.02358 -0.20603</leafValues></_>
<_><internalNodes>0 -1 472 1.426047e-01</internalNodes><leafValues>-0.02043 0.20460</leafValues></_>
<_><internalNodes>0 -1 251 4.444708e-02</internalNodes><leafValues>-0.12220 0.03508</leafValues></_>
<_><internalNodes>0 -1 374 9.268252e-04</internalNodes><leafValues>-0.11372 0.05241</leafValues></_>
<_><internalNodes>0 -1 632 -4.452700e-03</internalNodes><leafValues>0.20044 -0.02378</leafValues></_>
<_><internalNodes>0 -1 290 3.794228e-01</internalNodes><leafValues>-0.03099 0.17249</leafValues></_>
<_><internalNodes>0 -1 651 -3.852292e-01</internalNodes><leafValues>0.28900 -0.01523</leafValues></_>
<_><internalNodes>0 -1 699 -5.065083e-02</internalNodes><leafValues>0.13574 -0.03170</leafValues></_>
<_><internalNodes>0 -1 661 4.472809e-01</internalNodes><leafValues>0.00716 -0.65280</leafValues></_>
<_><internalNodes>0 -1 54 1.665041e-01</internalNodes><leafValues>-0.17236 0.02674</leafValues></_>
<_><internalNodes>0 -1 1 -1.471402e-01</internalNodes><leafValues>0.19029 -0.02344</leafValues></_>
<_><internalNodes>0 -1 463 -4.100595e-03</internalNodes><leafValues>0.03873 -0.11617</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.78564</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 511 1.286291e+00</internalNodes><leafValues>-0.24527 0.28980</leafValues></_>
<_><internalNodes>0 -1 229 1.880789e+00</internalNodes><leafValues>-0.03847 0.45105</leafValues></_>
<_><internalNodes>0 -1 94 1.461304e-01</internalNodes><leafValues>-0.15878 0.05794</leafValues></_>
<_><internalNodes>0 -1 275 1.821294e-02</internalNodes><leafValues>-0.03511 0.24669</leafValues></_>
<_><internalNodes>0 -1 386 7.077842e-02</internalNodes><leafValues>-0.07967 0.11304</leafValues></_>
<_><internalNodes>0 -1 32 2.825690e-01</internalNodes><leafValues>-0.05090 0.20873</leafValues></_>
<_><internalNodes>0 -1 148 -1.192396e-02</internalNodes><leafValues>-0.37547 0.02101</leafValues></_>
<_><internalNodes>0 -1 13 1.922698e-02</internalNodes><leafValues>0.03425 -0.18654</leafValues></_>
<_><internalNodes>0 -1 209 -5.395782e-03</internalNodes><leafValues>0.05760 -0.12695</leafValues></_>
<_><internalNodes>0 -1 249 -3.549333e-03</internalNodes><leafValues>0.05574 -0.13170</leafValues></_>
<_><internalNodes>0 -1 626 5.561655e-02</internalNodes><leafValues>-0.03723 0.23025</leafValues></_>
<_><internalNodes>0 -1 419 7.041742e-03</internalNodes><leafValues>0.02327 -0.34691</leafValues></_>
<_><internalNodes>0 -1 647 3.875062e-01</internalNodes><leafValues>-0.07121 0.12782</leafValues></_>
<_><internalNodes>0 -1 528 7.211742e-01</internalNodes><leafValues>-0.14291 0.04426</leafValues></_>
<_><internalNodes>0 -1 669 2.008985e-02</internalNodes><leafValues>-0.11654 0.06363</leafValues></_>
<_><internalNodes>0 -1 603 -1.252217e-03</internalNodes><leafValues>0.15671 -0.04429</leafValues></_>
<_><internalNodes>0 -1 19 1.005759e-03</internalNodes><leafValues>0.04351 -0.14168</leafValues></_>
<_><internalNodes>0 -1 200 -1.255550e-02</internalNodes><leafValues>0.24574 -0.02659</leafValues></_>
<_><internalNodes>0 -1 117 9.173746e-03</internalNodes><leafValues>0.03363 -0.17666</leafValues></_>
<_><internalNodes>0 -1 214 7.576020e-02</internalNodes><leafValues>-0.23302 0.02117</leafValues></_>
<_><internalNodes>0 -1 319 5.965611e-04</internalNodes><leafValues>-0.02193 0.33365</leafValues></_>
<_><internalNodes>0 -1 91 1.284930e-05</internalNodes><leafValues>-0.08644 0.07141</leafValues></_>
<_><internalNodes>0 -1 371 3.367646e-02</internalNodes><leafValues>0.03016 -0.23860</leafValues></_>
<_><internalNodes>0 -1 301 -2.364906e-03</internalNodes><leafValues>0.05030 -0.13149</leafValues></_>
<_><internalNodes>0 -1 24 1.050601e+00</internalNodes><leafValues>0.01009 -0.53777</leafValues></_>
<_><internalNodes>0 -1 494 2.076592e+00</internalNodes><leafValues>-0.01123 0.70495</leafValues></_>
<_><internalNodes>0 -1 72 4.307268e-02</internalNodes><leafValues>0.04850 -0.12147</leafValues></_>
<_><internalNodes>0 -1 280 -4.057121e-01</internalNodes><leafValues>0.27158 -0.02196</leafValues></_>
<_><internalNodes>0 -1 486 -4.360943e-02</internalNodes><leafValues>-0.10782 0.06336</leafValues></_>
<_><internalNodes>0 -1 644 1.474398e-01</internalNodes><leafValues>-0.03022 0.20773</leafValues></_>
<_><internalNodes>0 -1 340 5.648676e-01</internalNodes><leafValues>0.01214 -0.63283</leafValues></_>
<_><internalNodes>0 -1 595 3.472553e-05</internalNodes><leafValues>-0.14616 0.03821</leafValues></_>
<_><internalNodes>0 -1 112 -1.088416e-02</internalNodes><leafValues>0.03306 -0.15821</leafValues></_>
<_><internalNodes>0 -1 338 -7.514068e-02</internalNodes><leafValues>-0.19729 0.03211</leafValues></_>
<_><internalNodes>0 -1 255 4.748759e-02</internalNodes><leafValues>-0.01408 0.43916</leafValues></_>
<_><internalNodes>0 -1 737 1.089979e-04</internalNodes><leafValues>0.03371 -0.15507</leafValues></_>
<_><internalNodes>0 -1 569 8.056062e-02</internalNodes><leafValues>0.01830 -0.28236</leafValues></_>
<_><internalNodes>0 -1 123 -9.143179e-06</internalNodes><leafValues>0.08234 -0.06871</leafValues></_>
<_><internalNodes>0 -1 546 1.047819e-03</internalNodes><leafValues>0.04031 -0.13621</leafValues></_>
<_><internalNodes>0 -1 434 5.875073e-01</internalNodes><leafValues>-0.19922 0.02271</leafValues></_>
<_><internalNodes>0 -1 547 5.071974e-02</internalNodes><leafValues>0.20097 -0.02778</leafValues></_>
<_><internalNodes>0 -1 745 9.945055e-03</internalNodes><leafValues>0.21572 -0.02695</leafValues></_>
<_><internalNodes>0 -1 416 1.201868e-01</internalNodes><leafValues>0.01099 -0.47537</leafValues></_>
<_><internalNodes>0 -1 10 -2.457885e-02</internalNodes><leafValues>-0.21379 0.02161</leafValues></_>
<_><internalNodes>0 -1 524 1.046906e-01</internalNodes><leafValues>-0.17584 0.02979</leafValues></_>
<_><internalNodes>0 -1 130 4.660534e-04</internalNodes><leafValues>-0.07736 0.06834</leafValues></_>
<_><internalNodes>0 -1 650 -1.426199e-01</internalNodes><leafValues>-0.35709 0.01419</leafValues></_>
<_><internalNodes>0 -1 564 -2.216557e-02</internalNodes><leafValues>0.42759 -0.01201</leafValues></_>
<_><internalNodes>0 -1 198 -6.705692e-02</internalNodes><leafValues>-0.26307 0.01639</leafValues></_>
<_><internalNodes>0 -1 337 1.755817e-01</internalNodes><leafValues>0.01100 -0.43688</leafValues></_>
<_><internalNodes>0 -1 195 -3.818583e-06</internalNodes><leafValues>0.05125 -0.09438</leafValues></_>
<_><internalNodes>0 -1 558 -1.763678e-04</internalNodes><leafValues>0.03869 -0.10735</leafValues></_>
<_><internalNodes>0 -1 281 -5.016569e-02</internalNodes><leafValues>0.18202 -0.02765</leafValues></_>
<_><internalNodes>0 -1 523 2.454589e-05</internalNodes><leafValues>-0.06148 0.08044</leafValues></_>
<_><internalNodes>0 -1 260 4.255283e-05</internalNodes><leafValues>-0.09450 0.04793</leafValues></_>
<_><internalNodes>0 -1 68 -1.317299e-02</internalNodes><leafValues>-0.62224 0.00888</leafValues></_>
<_><internalNodes>0 -1 561 8.706255e-04</internalNodes><leafValues>-0.14871 0.02818</leafValues></_>
<_><internalNodes>0 -1 443 1.770203e-01</internalNodes><leafValues>-0.01208 0.35620</leafValues></_>
<_><internalNodes>0 -1 374 9.883540e-03</internalNodes><leafValues>0.02121 -0.23926</leafValues></_>
<_><internalNodes>0 -1 259 3.477066e-01</internalNodes><leafValues>-0.04131 0.11247</leafValues></_>
<_><internalNodes>0 -1 328 8.707468e-02</internalNodes><leafValues>-0.10661 0.05401</leafValues></_>
<_><internalNodes>0 -1 404 3.325183e-02</internalNodes><leafValues>0.01689 -0.30762</leafValues></_>
<_><internalNodes>0 -1 155 1.394661e-03</internalNodes><leafValues>-0.01868 0.24946</leafValues></_>
<_><internalNodes>0 -1 56 1.899871e-03</internalNodes><leafValues>-0.07629 0.06304</leafValues></_>
<_><internalNodes>0 -1 614 2.780077e-01</internalNodes><leafValues>-0.09954 0.03856</leafValues></_>
<_><internalNodes>0 -1 565 3.975544e-01</internalNodes><leafValues>0.00664 -0.64109</leafValues></_>
<_><internalNodes>0 -1 63 2.584122e-02</internalNodes><leafValues>0.00625 -0.63751</leafValues></_>
<_><internalNodes>0 -1 335 -5.173646e-04</internalNodes><leafValues>0.04843 -0.08338</leafValues></_>
<_><internalNodes>0 -1 466 3.546798e-01</internalNodes><leafValues>-0.02889 0.14168</leafValues></_>
<_><internalNodes>0 -1 111 -3.172508e-02</internalNodes><leafValues>-0.48595 0.00858</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.78742</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 5 1.684184e+00</internalNodes><leafValues>-0.14819 0.41639</leafValues></_>
<_><internalNodes>0 -1 487 1.220205e+00</internalNodes><leafValues>-0.13786 0.10187</leafValues></_>
<_><internalNodes>0 -1 108 1.342454e-02</internalNodes><leafValues>-0.17336 0.07720</leafValues></_>
<_><internalNodes>0 -1 588 -1.938353e-03</internalNodes><leafValues>0.07040 -0.15029</leafValues></_>
<_><internalNodes>0 -1 658 6.609918e-02</internalNodes><leafValues>0.02527 -0.25842</leafValues></_>
<_><internalNodes>0 -1 730 -3.749110e-01</internalNodes><leafValues>0.27813 -0.02296</leafValues></_>
<_><internalNodes>0 -1 203 1.831449e-01</internalNodes><leafValues>-0.03950 0.17109</leafValues></_>
<_><internalNodes>0 -1 6 -1.739898e-02</internalNodes><leafValues>-0.16509 0.04690</leafValues></_>
<_><internalNodes>0 -1 284 1.174415e-02</internalNodes><leafValues>-0.09715 0.06876</leafValues></_>
<_><internalNodes>0 -1 115 6.800293e-02</internalNodes><leafValues>-0.03439 0.22915</leafValues></_>
<_><internalNodes>0 -1 56 -6.068163e-03</internalNodes><leafValues>-0.22550 0.03312</leafValues></_>
<_><internalNodes>0 -1 278 -2.018141e-01</internalNodes><leafValues>-0.42331 0.01311</leafValues></_>
<_><internalNodes>0 -1 556 1.067945e-01</internalNodes><leafValues>-0.02559 0.23729</leafValues></_>
<_><internalNodes>0 -1 185 8.671607e-04</internalNodes><leafValues>0.04299 -0.16777</leafValues></_>
<_><internalNodes>0 -1 371 -2.825294e-03</internalNodes><leafValues>-0.13650 0.04137</leafValues></_>
<_><internalNodes>0 -1 479 -1.962854e-02</internalNodes><leafValues>0.04026 -0.15120</leafValues></_>
<_><internalNodes>0 -1 398 -2.476813e-03</internalNodes><leafValues>0.04205 -0.13746</leafValues></_>
<_><internalNodes>0 -1 709 1.018002e-03</internalNodes><leafValues>0.03572 -0.15993</leafValues></_>
<_><internalNodes>0 -1 690 1.068838e-02</internalNodes><leafValues>-0.19591 0.02685</leafValues></_>
<_><internalNodes>0 -1 268 8.236190e-01</internalNodes><leafValues>0.01166 -0.45967</leafValues></_>
<_><internalNodes>0 -1 703 2.079453e+00</internalNodes><leafValues>-0.01305 0.62304</leafValues></_>
<_><internalNodes>0 -1 200 -1.503626e-02</internalNodes><leafValues>0.24034 -0.02073</leafValues></_>
<_><internalNodes>0 -1 392 2.464998e-01</internalNodes><leafValues>-0.03371 0.16087</leafValues></_>
<_><internalNodes>0 -1 610 -5.333214e-03</internalNodes><leafValues>-0.48683 0.01077</leafValues></_>
<_><internalNodes>0 -1 623 1.787616e-01</internalNodes><leafValues>-0.01492 0.35267</leafValues></_>
<_><internalNodes>0 -1 56 1.354862e-02</internalNodes><leafValues>0.02493 -0.22583</leafValues></_>
<_><internalNodes>0 -1 198 -7.637015e-02</internalNodes><leafValues>-0.38455 0.01183</leafValues></_>
<_><internalNodes>0 -1 79 -5.687471e-04</internalNodes><leafValues>0.05827 -0.09767</leafValues></_>
<_><internalNodes>0 -1 670 -2.237893e-02</internalNodes><leafValues>-0.46392 0.01397</leafValues></_>
<_><internalNodes>0 -1 143 -4.843692e-06</internalNodes><leafValues>0.07038 -0.08057</leafValues></_>
<_><internalNodes>0 -1 441 5.769030e-01</internalNodes><leafValues>-0.27602 0.02049</leafValues></_>
<_><internalNodes>0 -1 691 9.096974e-03</internalNodes><leafValues>0.01539 -0.39001</leafValues></_>
<_><internalNodes>0 -1 39 -1.965752e-02</internalNodes><leafValues>0.43469 -0.01477</leafValues></_>
<_><internalNodes>0 -1 727 3.269719e-01</internalNodes><leafValues>-0.04235 0.14306</leafValues></_>
<_><internalNodes>0 -1 36 -3.568267e-01</internalNodes><leafValues>0.30821 -0.01510</leafValues></_>
<_><internalNodes>0 -1 70 -1.877034e-04</internalNodes><leafValues>0.05604 -0.10024</leafValues></_>
<_><internalNodes>0 -1 102 8.931539e-04</internalNodes><leafValues>-0.07961 0.06325</leafValues></_>
<_><internalNodes>0 -1 583 -2.282244e-02</internalNodes><leafValues>0.14527 -0.03363</leafValues></_>
<_><internalNodes>0 -1 529 3.237992e-01</internalNodes><leafValues>-0.03905 0.13694</leafValues></_>
<_><internalNodes>0 -1 453 1.010224e-01</internalNodes><leafValues>-0.05150 0.09971</leafValues></_>
<_><internalNodes>0 -1 169 -5.127944e-02</internalNodes><leafValues>-0.46868 0.01018</leafValues></_>
<_><internalNodes>0 -1 547 3.914400e-01</internalNodes><leafValues>0.00472 -0.79413</leafValues></_>
<_><internalNodes>0 -1 184 3.245157e-01</internalNodes><leafValues>0.01505 -0.30836</leafValues></_>
<_><internalNodes>0 -1 657 1.695345e-03</internalNodes><leafValues>0.01355 -0.30987</leafValues></_>
<_><internalNodes>0 -1 210 1.577377e-01</internalNodes><leafValues>-0.15897 0.02730</leafValues></_>
<_><internalNodes>0 -1 634 -2.557169e-03</internalNodes><leafValues>0.19714 -0.02119</leafValues></_>
<_><internalNodes>0 -1 475 -1.149760e-03</internalNodes><leafValues>0.30750 -0.01787</leafValues></_>
<_><internalNodes>0 -1 136 7.072472e-02</internalNodes><leafValues>0.02553 -0.18659</leafValues></_>
<_><internalNodes>0 -1 645 8.672914e-01</internalNodes><leafValues>-0.10824 0.03603</leafValues></_>
<_><internalNodes>0 -1 568 -4.954720e-03</internalNodes><leafValues>0.04768 -0.07825</leafValues></_>
<_><internalNodes>0 -1 80 -1.083313e-02</internalNodes><leafValues>-0.18412 0.02519</leafValues></_>
<_><internalNodes>0 -1 377 -1.853241e-03</internalNodes><leafValues>-0.24387 0.01743</leafValues></_>
<_><internalNodes>0 -1 572 2.947088e-02</internalNodes><leafValues>-0.31469 0.01176</leafValues></_>
<_><internalNodes>0 -1 484 -2.674590e-01</internalNodes><leafValues>0.35604 -0.01317</leafValues></_>
<_><internalNodes>0 -1 536 1.438411e-02</internalNodes><leafValues>0.01071 -0.39087</leafValues></_>
<_><internalNodes>0 -1 38 2.267882e-02</internalNodes><leafValues>-0.06808 0.06023</leafValues></_>
<_><internalNodes>0 -1 204 -2.025888e-02</internalNodes><leafValues>0.13073 -0.03649</leafValues></_>
<_><internalNodes>0 -1 413 -2.868897e-03</internalNodes><leafValues>0.08836 -0.05369</leafValues></_>
<_><internalNodes>0 -1 630 -2.169564e-02</internalNodes><leafValues>0.27759 -0.01410</leafValues></_>
<_><internalNodes>0 -1 664 4.737002e-01</internalNodes><leafValues>0.00928 -0.43719</leafValues></_>
<_><internalNodes>0 -1 514 2.508238e-05</internalNodes><leafValues>0.06036 -0.06489</leafValues></_>
<_><internalNodes>0 -1 459 9.833179e-02</internalNodes><leafValues>0.01137 -0.38420</leafValues></_>
<_><internalNodes>0 -1 357 2.242732e-02</internalNodes><leafValues>0.01177 -0.34108</leafValues></_>
<_><internalNodes>0 -1 347 -2.410587e-02</internalNodes><leafValues>-0.59351 0.00622</leafValues></_>
<_><internalNodes>0 -1 542 -5.802792e-03</internalNodes><leafValues>-0.26841 0.01452</leafValues></_>
<_><internalNodes>0 -1 50 1.913466e-01</internalNodes><leafValues>-0.01040 0.40489</leafValues></_>
<_><internalNodes>0 -1 506 -5.321254e-02</internalNodes><leafValues>0.37509 -0.01098</leafValues></_>
<_><internalNodes>0 -1 504 2.678690e-03</internalNodes><leafValues>-0.11583 0.02778</leafValues></_>
<_><internalNodes>0 -1 605 -6.507380e-02</internalNodes><leafValues>-0.24788 0.01854</leafValues></_>
<_><internalNodes>0 -1 72 6.859242e-02</internalNodes><leafValues>0.02478 -0.13214</leafValues></_>
<_><internalNodes>0 -1 346 -5.441872e-02</internalNodes><leafValues>-0.44419 0.00805</leafValues></_>
<_><internalNodes>0 -1 360 2.210504e-01</internalNodes><leafValues>0.00499 -0.57545</leafValues></_>
<_><internalNodes>0 -1 141 6.287388e-01</internalNodes><leafValues>-0.03284 0.10932</leafValues></_>
<_><internalNodes>0 -1 87 1.684184e+00</internalNodes><leafValues>0.03482 -0.11780</leafValues></_>
<_><internalNodes>0 -1 55 4.470702e-01</internalNodes><leafValues>-0.08107 0.05243</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.80137</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 446 1.743722e+00</internalNodes><leafValues>-0.12292 0.47397</leafValues></_>
<_><internalNodes>0 -1 87 1.437429e+00</internalNodes><leafValues>-0.13884 0.08772</leafValues></_>
<_><internalNodes>0 -1 249 -1.875688e-03</internalNodes><leafValues>0.05864 -0.21539</leafValues></_>
<_><internalNodes>0 -1 300 3.062873e-03</internalNodes><leafValues>-0.17363 0.04816</leafValues></_>
<_><internalNodes>0 -1 699 -5.538166e-02</internalNodes><leafValues>0.23502 -0.03949</leafValues></_>
<_><internalNodes>0 -1 386 8.538439e-02</internalNodes><leafValues>-0.07897 0.15018</leafValues></_>
<_><internalNodes>0 -1 663 -6.294803e-03</internalNodes><leafValues>0.25572 -0.03265</leafValues></_>
<_><internalNodes>0 -1 703 2.050014e+00</internalNodes><leafValues>-0.01293 0.54520</leafValues></_>
<_><internalNodes>0 -1 477 1.764914e-02</internalNodes><leafValues>-0.12399 0.04904</leafValues></_>
<_><internalNodes>0 -1 85 2.028643e-01</internalNodes><leafValues>-0.03361 0.17912</leafValues></_>
<_><internalNodes>0 -1 301 -4.603794e-03</internalNodes><leafValues>0.06805 -0.11846</leafValues></_>
<_><internalNodes>0 -1 219 5.303239e-03</internalNodes><leafValues>-0.17266 0.04365</leafValues></_>
<_><internalNodes>0 -1 89 1.701202e-01</internalNodes><leafValues>-0.02888 0.25545</leafValues></_>
<_><internalNodes>0 -1 15 -3.206203e-01</internalNodes><leafValues>0.51425 -0.01572</leafValues></_>
<_><internalNodes>0 -1 138 1.513779e-03</internalNodes><leafValues>0.03409 -0.20572</leafValues></_>
<_><internalNodes>0 -1 460 5.768763e-02</internalNodes><leafValues>-0.31756 0.01906</leafValues></_>
<_><internalNodes>0 -1 595 1.110739e-03</internalNodes><leafValues>-0.14747 0.04582</leafValues></_>
<_><internalNodes>0 -1 116 -4.194528e-03</internalNodes><leafValues>-0.30167 0.02167</leafValues></_>
<_><internalNodes>0 -1 233 -2.413906e-03</internalNodes><leafValues>0.21734 -0.02716</leafValues></_>
<_><internalNodes>0 -1 429 1.604879e-01</internalNodes><leafValues>-0.26446 0.02797</leafValues></_>
<_><internalNodes>0 -1 387 -3.593850e-03</internalNodes><leafValues>0.08201 -0.07733</leafValues></_>
<_><internalNodes>0 -1 53 -7.752569e-03</internalNodes><leafValues>-0.30359 0.01924</leafValues></_>
<_><internalNodes>0 -1 590 -1.288591e-01</internalNodes><leafValues>-0.50538 0.00975</leafValues></_>
<_><internalNodes>0 -1 316 1.851547e-01</internalNodes><leafValues>0.00593 -0.68001</leafValues></_>
<_><internalNodes>0 -1 253 9.675353e-01</internalNodes><leafValues>0.01724 -0.35057</leafValues></_>
<_><internalNodes>0 -1 603 1.233779e-03</internalNodes><leafValues>-0.03671 0.12669</leafValues></_>
<_><internalNodes>0 -1 36 -3.462067e-01</internalNodes><leafValues>0.27926 -0.01988</leafValues></_>
<_><internalNodes>0 -1 144 -1.029037e-02</internalNodes><leafValues>-0.30057 0.02308</leafValues></_>
<_><internalNodes>0 -1 144 -7.854017e-04</internalNodes><leafValues>0.06551 -0.09701</leafValues></_>
<_><internalNodes>0 -1 436 1.651884e-01</internalNodes><leafValues>-0.10318 0.06138</leafValues></_>
<_><internalNodes>0 -1 166 3.584747e-03</internalNodes><leafValues>-0.08911 0.05411</leafValues></_>
<_><internalNodes>0 -1 582 6.765707e-04</internalNodes><leafValues>0.02400 -0.20733</leafValues></_>
<_><internalNodes>0 -1 603 -1.664323e-03</internalNodes><leafValues>0.19015 -0.03765</leafValues></_>
<_><internalNodes>0 -1 583 2.004185e-02</internalNodes><leafValues>-0.03407 0.12604</leafValues></_>
<_><internalNodes>0 -1 246 -1.889775e-04</internalNodes><leafValues>0.04880 -0.10160</leafValues></_>
<_><internalNodes>0 -1 12 6.421366e-01</internalNodes><leafValues>0.01034 -0.43091</leafValues></_>
<_><internalNodes>0 -1 445 4.187429e-02</internalNodes><leafValues>-0.08846 0.05612</leafValues></_>
<_><internalNodes>0 -1 558 -7.525720e-03</internalNodes><leafValues>-0.25224 0.01686</leafValues></_>
<_><internalNodes>0 -1 123 -7.075735e-04</internalNodes><leafValues>-0.51063 0.00747</leafValues></_>
<_><internalNodes>0 -1 74 1.947525e-03</internalNodes><leafValues>-0.08139 0.05657</leafValues></_>
<_><internalNodes>0 -1 662 1.528966e-01</internalNodes><leafValues>-0.01441 0.30931</leafValues></_>
<_><internalNodes>0 -1 225 3.545428e-04</internalNodes><leafValues>0.02737 -0.16854</leafValues></_>
<_><internalNodes>0 -1 675 8.347444e-04</internalNodes><leafValues>0.04231 -0.11885</leafValues></_>
<_><internalNodes>0 -1 270 1.648059e-01</internalNodes><leafValues>-0.02557 0.15947</leafValues></_>
<_><internalNodes>0 -1 448 -1.563493e-03</internalNodes><leafValues>0.08890 -0.05898</leafValues></_>
<_><internalNodes>0 -1 454 -1.813854e-04</internalNodes><leafValues>0.04890 -0.09682</leafValues></_>
<_><internalNodes>0 -1 671 1.251667e-01</internalNodes><leafValues>0.02791 -0.17714</leafValues></_>
<_><internalNodes>0 -1 161 5.814275e-04</internalNodes><leafValues>0.04794 -0.07605</leafValues></_>
<_><internalNodes>0 -1 732 -4.991954e-03</internalNodes><leafValues>0.06904 -0.06814</leafValues></_>
<_><internalNodes>0 -1 468 1.224896e-01</internalNodes><leafValues>0.00933 -0.49855</leafValues></_>
<_><internalNodes>0 -1 254 2.496837e-01</internalNodes><leafValues>0.01159 -0.39581</leafValues></_>
<_><internalNodes>0 -1 522 -5.143090e-02</internalNodes><leafValues>-0.32353 0.01597</leafValues></_>
<_><internalNodes>0 -1 642 -8.781419e-02</internalNodes><leafValues>0.30239 -0.01587</leafValues></_>
<_><internalNodes>0 -1 510 1.533797e-03</internalNodes><leafValues>0.02565 -0.16507</leafValues></_>
<_><internalNodes>0 -1 365 1.976402e-02</internalNodes><leafValues>-0.09458 0.04651</leafValues></_>
<_><internalNodes>0 -1 417 -3.045374e-04</internalNodes><leafValues>0.10618 -0.04304</leafValues></_>
<_><internalNodes>0 -1 718 1.069282e+00</internalNodes><leafValues>-0.09096 0.03721</leafValues></_>
<_><internalNodes>0 -1 432 3.273852e-03</internalNodes><leafValues>0.00742 -0.56094</leafValues></_>
<_><internalNodes>0 -1 234 4.276246e-01</internalNodes><leafValues>0.00827 -0.37730</leafValues></_>
<_><internalNodes>0 -1 127 -6.839259e-02</internalNodes><leafValues>-0.14003 0.02504</leafValues></_>
<_><internalNodes>0 -1 682 -4.197616e-04</internalNodes><leafValues>0.07984 -0.05227</leafValues></_>
<_><internalNodes>0 -1 635 -1.146015e-03</internalNodes><leafValues>0.03652 -0.12103</leafValues></_>
<_><internalNodes>0 -1 532 3.493228e-02</internalNodes><leafValues>-0.00935 0.41611</leafValues></_>
<_><internalNodes>0 -1 324 4.715365e-01</internalNodes><leafValues>-0.03157 0.13550</leafValues></_>
<_><internalNodes>0 -1 430 6.735259e-01</internalNodes><leafValues>-0.07252 0.06576</leafValues></_>
<_><internalNodes>0 -1 573 9.482876e-03</internalNodes><leafValues>0.05924 -0.06713</leafValues></_>
<_><internalNodes>0 -1 550 3.830454e-01</internalNodes><leafValues>-0.04226 0.12169</leafValues></_>
<_><internalNodes>0 -1 245 1.040590e-01</internalNodes><leafValues>0.01955 -0.23248</leafValues></_>
<_><internalNodes>0 -1 62 1.642975e-01</internalNodes><leafValues>0.02012 -0.18346</leafValues></_>
<_><internalNodes>0 -1 572 2.196906e-02</internalNodes><leafValues>-0.47304 0.00743</leafValues></_>
<_><internalNodes>0 -1 582 -3.075992e-04</internalNodes><leafValues>-0.13458 0.03378</leafValues></_>
<_><internalNodes>0 -1 495 -1.599060e-02</internalNodes><leafValues>0.13071 -0.02887</leafValues></_>
<_><internalNodes>0 -1 109 6.550390e-04</internalNodes><leafValues>0.06397 -0.06804</leafValues></_>
<_><internalNodes>0 -1 70 -5.854375e-03</internalNodes><leafValues>-0.13209 0.03062</leafValues></_>
<_><internalNodes>0 -1 733 -4.998241e-01</internalNodes><leafValues>-0.73442 0.00615</leafValues></_>
<_><internalNodes>0 -1 552 9.489321e-01</internalNodes><leafValues>0.00650 -0.52401</leafValues></_>
<_><internalNodes>0 -1 128 -2.372279e-04</internalNodes><leafValues>0.06559 -0.05500</leafValues></_>
<_><internalNodes>0 -1 728 -4.845576e-02</internalNodes><leafValues>-0.46100 0.00774</leafValues></_>
<_><internalNodes>0 -1 222 1.827012e-03</internalNodes><leafValues>-0.14268 0.03551</leafValues></_>
<_><internalNodes>0 -1 740 -1.070637e-02</internalNodes><leafValues>-0.24590 0.01450</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.79457</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 703 1.785143e+00</internalNodes><leafValues>-0.09621 0.43049</leafValues></_>
<_><internalNodes>0 -1 586 4.880423e-01</internalNodes><leafValues>-0.07168 0.17476</leafValues></_>
<_><internalNodes>0 -1 353 -6.631761e-04</internalNodes><leafValues>0.08878 -0.15031</leafValues></_>
<_><internalNodes>0 -1 478 1.035255e+00</internalNodes><leafValues>-0.08927 0.11351</leafValues></_>
<_><internalNodes>0 -1 236 2.161642e-03</internalNodes><leafValues>0.03207 -0.21531</leafValues></_>
<_><internalNodes>0 -1 471 1.447844e-02</internalNodes><leafValues>0.05386 -0.16867</leafValues></_>
<_><internalNodes>0 -1 58 2.718157e-01</internalNodes><leafValues>-0.04409 0.18947</leafValues></_>
<_><internalNodes>0 -1 160 1.556901e-02</internalNodes><leafValues>-0.05310 0.13155</leafValues></_>
<_><internalNodes>0 -1 620 -2.369247e-01</internalNodes><leafValues>0.22348 -0.02860</leafValues></_>
<_><internalNodes>0 -1 738 -4.403660e-05</internalNodes><leafValues>0.07199 -0.13932</leafValues></_>
<_><internalNodes>0 -1 547 4.795232e-02</internalNodes><leafValues>0.23652 -0.02712</leafValues></_>
<_><internalNodes>0 -1 482 -4.199497e-03</internalNodes><leafValues>0.05030 -0.15016</leafValues></_>
<_><internalNodes>0 -1 577 1.487422e-03</internalNodes><leafValues>-0.09461 0.06941</leafValues></_>
<_><internalNodes>0 -1 56 1.654673e-02</internalNodes><leafValues>0.02256 -0.32313</leafValues></_>
<_><internalNodes>0 -1 369 9.040050e-01</internalNodes><leafValues>-0.16868 0.03870</leafValues></_>
<_><internalNodes>0 -1 643 -6.706122e-03</internalNodes><leafValues>0.17154 -0.04142</leafValues></_>
<_><internalNodes>0 -1 74 6.111721e-04</internalNodes><leafValues>-0.13529 0.05748</leafValues></_>
<_><internalNodes>0 -1 512 7.730727e-04</internalNodes><leafValues>0.04683 -0.17115</leafValues></_>
<_><internalNodes>0 -1 172 1.160861e-01</internalNodes><leafValues>-0.03339 0.20933</leafValues></_>
<_><internalNodes>0 -1 108 8.504126e-03</internalNodes><leafValues>-0.13973 0.03747</leafValues></_>
<_><internalNodes>0 -1 224 -1.291030e-02</internalNodes><leafValues>0.04345 -0.15677</leafValues></_>
<_><internalNodes>0 -1 407 3.050078e-01</internalNodes><leafValues>0.01068 -0.41884</leafValues></_>
<_><internalNodes>0 -1 419 -1.295979e-02</internalNodes><leafValues>-0.44430 0.01402</leafValues></_>
<_><internalNodes>0 -1 261 -1.547059e-01</internalNodes><leafValues>-0.27201 0.01833</leafValues></_>
<_><internalNodes>0 -1 211 -9.682807e-03</internalNodes><leafValues>-0.31785 0.01533</leafValues></_>
<_><internalNodes>0 -1 13 1.948115e-02</internalNodes><leafValues>0.02795 -0.16619</leafValues></_>
<_><internalNodes>0 -1 421 -1.728252e-02</internalNodes><leafValues>-0.44389 0.01061</leafValues></_>
<_><internalNodes>0 -1 628 -5.298363e-02</internalNodes><leafValues>-0.22276 0.02088</leafValues></_>
<_><internalNodes>0 -1 272 4.985221e-02</internalNodes><leafValues>-0.20292 0.02290</leafValues></_>
<_><internalNodes>0 -1 460 8.160135e-02</internalNodes><leafValues>-0.14537 0.03167</leafValues></_>
<_><internalNodes>0 -1 556 1.155548e-01</internalNodes><leafValues>-0.02329 0.28929</leafValues></_>
<_><internalNodes>0 -1 55 8.733374e-01</internalNodes><leafValues>0.00821 -0.70269</leafValues></_>
<_><internalNodes>0 -1 273 1.215419e-02</internalNodes><leafValues>0.12610 -0.05065</leafValues></_>
<_><internalNodes>0 -1 320 -1.607141e-02</internalNodes><leafValues>-0.22918 0.01813</leafValues></_>
<_><internalNodes>0 -1 431 1.608540e-01</internalNodes><leafValues>-0.03413 0.13682</leafValues></_>
<_><internalNodes>0 -1 164 1.467064e-01</internalNodes><leafValues>0.01039 -0.45682</leafValues></_>
<_><internalNodes>0 -1 576 1.982426e-03</internalNodes><leafValues>0.02133 -0.19533</leafValues></_>
<_><internalNodes>0 -1 103 1.470665e-04</internalNodes><leafValues>0.03209 -0.14045</leafValues></_>
<_><internalNodes>0 -1 25 1.964426e-01</internalNodes><leafValues>0.00892 -0.48841</leafValues></_>
<_><internalNodes>0 -1 505 -1.336115e-03</internalNodes><leafValues>-0.11663 0.04132</leafValues></_>
<_><internalNodes>0 -1 609 1.597915e-03</internalNodes><leafValues>-0.08405 0.04716</leafValues></_>
<_><internalNodes>0 -1 643 1.379379e-02</internalNodes><leafValues>-0.01619 0.26798</leafValues></_>
<_><internalNodes>0 -1 521 1.122446e-01</internalNodes><leafValues>-0.03390 0.12331</leafValues></_>
<_><internalNodes>0 -1 706 8.506955e-03</internalNodes><leafValues>-0.09829 0.03944</leafValues></_>
<_><internalNodes>0 -1 206 4.026897e-02</internalNodes><leafValues>0.01738 -0.28183</leafValues></_>
<_><internalNodes>0 -1 359 1.536314e-01</internalNodes><leafValues>-0.02515 0.17883</leafValues></_>
<_><internalNodes>0 -1 366 6.042162e-02</internalNodes><leafValues>-0.02812 0.14070</leafValues></_>
<_><internalNodes>0 -1 363 -1.622072e-02</internalNodes><leafValues>-0.19313 0.01999</leafValues></_>
<_><internalNodes>0 -1 343 5.543716e-01</internalNodes><leafValues>0.00814 -0.52653</leafValues></_>
<_><internalNodes>0 -1 44 1.095248e+00</internalNodes><leafValues>-0.09394 0.03913</leafValues></_>
<_><internalNodes>0 -1 119 -8.441671e-03</internalNodes><leafValues>0.20233 -0.01691</leafValues></_>
<_><internalNodes>0 -1 308 1.004703e-03</internalNodes><leafValues>-0.07871 0.04928</leafValues></_>
<_><internalNodes>0 -1 144 -6.314719e-03</internalNodes><leafValues>-0.14575 0.02893</leafValues></_>
<_><internalNodes>0 -1 236 -5.253960e-03</internalNodes><leafValues>-0.23856 0.01637</leafValues></_>
<_><internalNodes>0 -1 144 -8.275304e-04</internalNodes><leafValues>0.05037 -0.07433</leafValues></_>
<_><internalNodes>0 -1 70 -9.972504e-04</internalNodes><leafValues>0.06047 -0.07351</leafValues></_>
<_><internalNodes>0 -1 316 1.503568e-01</internalNodes><leafValues>0.01017 -0.40091</leafValues></_>
<_><internalNodes>0 -1 307 -7.464819e-03</internalNodes><leafValues>-0.02157 0.17678</leafValues></_>
<_><internalNodes>0 -1 241 -3.995915e-01</internalNodes><leafValues>-0.22899 0.01845</leafValues></_>
<_><internalNodes>0 -1 274 6.862405e-02</internalNodes><leafValues>-0.29848 0.01542</leafValues></_>
<_><internalNodes>0 -1 371 3.308739e-02</internalNodes><leafValues>0.02184 -0.18768</leafValues></_>
<_><internalNodes>0 -1 70 -7.606059e-03</internalNodes><leafValues>-0.19793 0.02412</leafValues></_>
<_><internalNodes>0 -1 13 -2.078198e-02</internalNodes><leafValues>-0.24547 0.01770</leafValues></_>
<_><internalNodes>0 -1 358 3.099454e-04</internalNodes><leafValues>0.02927 -0.12194</leafValues></_>
<_><internalNodes>0 -1 574 -6.599230e-02</internalNodes><leafValues>0.39740 -0.00841</leafValues></_>
<_><internalNodes>0 -1 601 1.305721e+00</internalNodes><leafValues>0.00679 -0.53929</leafValues></_>
<_><internalNodes>0 -1 103 -1.271751e-04</internalNodes><leafValues>-0.12739 0.02665</leafValues></_>
<_><internalNodes>0 -1 160 -3.483560e-02</internalNodes><leafValues>0.12445 -0.02623</leafValues></_>
<_><internalNodes>0 -1 731 9.769047e-02</internalNodes><leafValues>-0.05898 0.06314</leafValues></_>
<_><internalNodes>0 -1 181 3.298192e-02</internalNodes><leafValues>-0.34094 0.01463</leafValues></_>
<_><internalNodes>0 -1 382 -5.452040e-01</internalNodes><leafValues>0.41616 -0.01004</leafValues></_>
<_><internalNodes>0 -1 151 4.221309e-02</internalNodes><leafValues>-0.01094 0.31677</leafValues></_>
<_><internalNodes>0 -1 617 1.368261e-02</internalNodes><leafValues>0.01275 -0.31002</leafValues></_>
<_><internalNodes>0 -1 20 7.438111e-04</internalNodes><leafValues>-0.06183 0.06187</leafValues></_>
<_><internalNodes>0 -1 558 -7.672390e-04</internalNodes><leafValues>0.04114 -0.08573</leafValues></_>
<_><internalNodes>0 -1 328 4.254038e-01</internalNodes><leafValues>0.00742 -0.43677</leafValues></_>
<_><internalNodes>0 -1 606 -2.505358e-05</internalNodes><leafValues>0.06774 -0.05951</leafValues></_>
<_><internalNodes>0 -1 672 6.029034e-03</internalNodes><leafValues>0.15283 -0.02022</leafValues></_>
<_><internalNodes>0 -1 159 -2.005858e-03</internalNodes><leafValues>-0.16345 0.02309</leafValues></_>
<_><internalNodes>0 -1 231 2.311705e-01</internalNodes><leafValues>0.00471 -0.70709</leafValues></_>
<_><internalNodes>0 -1 43 3.738748e-01</internalNodes><leafValues>-0.00919 0.43161</leafValues></_>
<_><internalNodes>0 -1 247 9.249288e-01</internalNodes><leafValues>-0.08284 0.04336</leafValues></_>
<_><internalNodes>0 -1 88 -1.664475e-02</internalNodes><leafValues>-0.39948 0.00913</leafValues></_>
<_><internalNodes>0 -1 599 7.517348e-01</internalNodes><leafValues>0.00966 -0.36302</leafValues></_>
<_><internalNodes>0 -1 333 8.666404e-01</internalNodes><leafValues>0.00593 -0.56166</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.75563</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 229 1.718058e+00</internalNodes><leafValues>-0.11401 0.31579</leafValues></_>
<_><internalNodes>0 -1 608 7.861022e-01</internalNodes><leafValues>-0.13447 0.08032</leafValues></_>
<_><internalNodes>0 -1 578 5.667503e-02</internalNodes><leafValues>-0.15514 0.06282</leafValues></_>
<_><internalNodes>0 -1 424 -2.834792e-03</internalNodes><leafValues>0.04821 -0.18966</leafValues></_>
<_><internalNodes>0 -1 244 -5.690854e-02</internalNodes><leafValues>0.45306 -0.01893</leafValues></_>
<_><internalNodes>0 -1 479 -2.563288e-02</internalNodes><leafValues>0.05344 -0.16889</leafValues></_>
<_><internalNodes>0 -1 577 1.311746e-02</internalNodes><leafValues>0.01897 -0.35251</leafValues></_>
<_><internalNodes>0 -1 612 -2.894328e-02</internalNodes><leafValues>0.07657 -0.09538</leafValues></_>
<_><internalNodes>0 -1 637 3.498061e-03</internalNodes><leafValues>0.03771 -0.20435</leafValues></_>
<_><internalNodes>0 -1 627 3.075981e-03</internalNodes><leafValues>-0.16947 0.03679</leafValues></_>
<_><internalNodes>0 -1 243 1.714072e-02</internalNodes><leafValues>0.19065 -0.03372</leafValues></_>
<_><internalNodes>0 -1 581 7.636821e-01</internalNodes><leafValues>-0.07331 0.10142</leafValues></_>
<_><internalNodes>0 -1 212 2.533552e-01</internalNodes><leafValues>-0.02769 0.26672</leafValues></_>
<_><internalNodes>0 -1 335 -9.758751e-04</internalNodes><leafValues>0.07184 -0.09114</leafValues></_>
<_><internalNodes>0 -1 26 -2.357142e-01</internalNodes><leafValues>0.23253 -0.03186</leafValues></_>
<_><internalNodes>0 -1 211 7.712648e-03</internalNodes><leafValues>0.02658 -0.21326</leafValues></_>
<_><internalNodes>0 -1 422 7.044887e-02</internalNodes><leafValues>-0.22765 0.02774</leafValues></_>
<_><internalNodes>0 -1 676 7.945630e-02</internalNodes><leafValues>-0.07323 0.07545</leafValues></_>
<_><internalNodes>0 -1 78 -2.730060e-04</internalNodes><leafValues>-0.11627 0.05255</leafValues></_>
<_><internalNodes>0 -1 610 1.750787e-04</internalNodes><leafValues>-0.13001 0.04983</leafValues></_>
<_><internalNodes>0 -1 681 2.757783e-03</internalNodes><leafValues>-0.03543 0.17844</leafValues></_>
<_><internalNodes>0 -1 585 1.123032e-01</internalNodes><leafValues>-0.03070 0.21898</leafValues></_>
<_><internalNodes>0 -1 215 -8.114534e-04</internalNodes><leafValues>0.05714 -0.09920</leafValues></_>
<_><internalNodes>0 -1 439 -2.187189e-02</internalNodes><leafValues>-0.12998 0.03929</leafValues></_>
<_><internalNodes>0 -1 354 5.974846e-02</internalNodes><leafValues>-0.01354 0.45464</leafValues></_>
<_><internalNodes>0 -1 496 3.766573e-04</internalNodes><leafValues>-0.09343 0.06209</leafValues></_>
<_><internalNodes>0 -1 367 4.420003e-03</internalNodes><leafValues>0.02659 -0.25095</leafValues></_>
<_><internalNodes>0 -1 402 -1.516245e-01</internalNodes><leafValues>-0.45929 0.00968</leafValues></_>
<_><internalNodes>0 -1 336 3.820508e-02</internalNodes><leafValues>0.01240 -0.37268</leafValues></_>
<_><internalNodes>0 -1 30 1.676056e-01</internalNodes><leafValues>-0.06093 0.10591</leafValues></_>
<_><internalNodes>0 -1 129 -1.521432e-05</internalNodes><leafValues>0.05671 -0.08508</leafValues></_>
<_><internalNodes>0 -1 270 1.512668e-01</internalNodes><leafValues>-0.02937 0.15049</leafValues></_>
<_><internalNodes>0 -1 138 -3.078697e-03</internalNodes><leafValues>-0.19589 0.02615</leafValues></_>
<_><internalNodes>0 -1 561 6.984242e-03</internalNodes><leafValues>-0.09010 0.04313</leafValues></_>
<_><internalNodes>0 -1 613 2.264348e-02</internalNodes><leafValues>-0.02862 0.16596</leafValues></_>
<_><internalNodes>0 -1 285 -3.641286e-03</internalNodes><leafValues>0.03985 -0.13693</leafValues></_>
<_><internalNodes>0 -1 193 2.854416e-03</internalNodes><leafValues>0.02148 -0.26127</leafValues></_>
<_><internalNodes>0 -1 694 -1.475581e-02</internalNodes><leafValues>0.28199 -0.01739</leafValues></_>
<_><internalNodes>0 -1 514 3.745384e-04</internalNodes><leafValues>0.06395 -0.08378</leafValues></_>
<_><internalNodes>0 -1 370 2.270987e-03</internalNodes><leafValues>0.02371 -0.20824</leafValues></_>
<_><internalNodes>0 -1 379 8.386633e-01</internalNodes><leafValues>0.00991 -0.46504</leafValues></_>
<_><internalNodes>0 -1 212 1.882161e-01</internalNodes><leafValues>-0.03665 0.14257</leafValues></_>
<_><internalNodes>0 -1 261 9.541098e-02</internalNodes><leafValues>0.03300 -0.15195</leafValues></_>
<_><internalNodes>0 -1 617 -1.066467e-02</internalNodes><leafValues>-0.31735 0.01513</leafValues></_>
<_><internalNodes>0 -1 492 8.035279e-02</internalNodes><leafValues>0.01048 -0.34884</leafValues></_>
<_><internalNodes>0 -1 361 1.780238e-03</internalNodes><leafValues>0.02592 -0.14091</leafValues></_>
<_><internalNodes>0 -1 475 1.085863e-03</internalNodes><leafValues>0.24566 -0.01573</leafValues></_>
<_><internalNodes>0 -1 456 1.227510e+00</internalNodes><leafValues>0.00721 -0.59936</leafValues></_>
<_><internalNodes>0 -1 441 6.842203e-01</internalNodes><leafValues>-0.13135 0.02604</leafValues></_>
<_><internalNodes>0 -1 555 -7.450730e-03</internalNodes><leafValues>0.25150 -0.01559</leafValues></_>
<_><internalNodes>0 -1 415 3.046771e-03</internalNodes><leafValues>-0.09432 0.04873</leafValues></_>
<_><internalNodes>0 -1 509 1.915786e-01</internalNodes><leafValues>0.00886 -0.41320</leafValues></_>
<_><internalNodes>0 -1 42 -6.187652e-04</internalNodes><leafValues>0.08301 -0.04333</leafValues></_>
<_><internalNodes>0 -1 123 -1.930101e-05</internalNodes><leafValues>0.07981 -0.06164</leafValues></_>
<_><internalNodes>0 -1 557 -3.785445e-03</internalNodes><leafValues>0.26122 -0.01462</leafValues></_>
<_><internalNodes>0 -1 455 -1.233678e-01</internalNodes><leafValues>0.36354 -0.01002</leafValues></_>
<_><internalNodes>0 -1 469 -3.289035e-02</internalNodes><leafValues>-0.10352 0.04378</leafValues></_>
<_><internalNodes>0 -1 283 1.437892e-02</internalNodes><leafValues>-0.13164 0.03472</leafValues></_>
<_><internalNodes>0 -1 658 9.538257e-02</internalNodes><leafValues>0.00876 -0.46883</leafValues></_>
<_><internalNodes>0 -1 229 1.977817e+00</internalNodes><leafValues>-0.01375 0.28926</leafValues></_>
<_><internalNodes>0 -1 153 2.699938e-02</internalNodes><leafValues>0.00718 -0.57142</leafValues></_>
<_><internalNodes>0 -1 653 2.635667e-02</internalNodes><leafValues>0.07782 -0.05552</leafValues></_>
<_><internalNodes>0 -1 724 5.771805e-02</internalNodes><leafValues>-0.01394 0.32212</leafValues></_>
<_><internalNodes>0 -1 12 6.711114e-01</internalNodes><leafValues>0.00816 -0.56963</leafValues></_>
<_><internalNodes>0 -1 132 1.444453e+00</internalNodes><leafValues>0.00740 -0.47312</leafValues></_>
<_><internalNodes>0 -1 216 1.024413e-03</internalNodes><leafValues>-0.10668 0.04207</leafValues></_>
<_><internalNodes>0 -1 285 -9.269242e-03</internalNodes><leafValues>0.04864 -0.08973</leafValues></_>
<_><internalNodes>0 -1 64 -3.487169e-02</internalNodes><leafValues>-0.37940 0.00940</leafValues></_>
<_><internalNodes>0 -1 686 -5.170538e-03</internalNodes><leafValues>-0.37136 0.01000</leafValues></_>
<_><internalNodes>0 -1 46 -4.800988e-02</internalNodes><leafValues>-0.45412 0.00674</leafValues></_>
<_><internalNodes>0 -1 159 -8.424057e-05</internalNodes><leafValues>0.05263 -0.07025</leafValues></_>
<_><internalNodes>0 -1 0 -5.073095e-03</internalNodes><leafValues>-0.21427 0.01887</leafValues></_>
<_><internalNodes>0 -1 167 9.305586e-05</internalNodes><leafValues>0.04246 -0.08584</leafValues></_>
<_><internalNodes>0 -1 631 -9.811587e-02</internalNodes><leafValues>-0.04298 0.07456</leafValues></_>
<_><internalNodes>0 -1 359 1.281786e-01</internalNodes><leafValues>-0.03066 0.13397</leafValues></_>
<_><internalNodes>0 -1 523 1.919769e-05</internalNodes><leafValues>-0.04941 0.06384</leafValues></_>
<_><internalNodes>0 -1 299 1.247243e+00</internalNodes><leafValues>0.00731 -0.43803</leafValues></_>
<_><internalNodes>0 -1 603 2.329276e-03</internalNodes><leafValues>-0.02313 0.18423</leafValues></_>
<_><internalNodes>0 -1 49 8.031628e-02</internalNodes><leafValues>-0.02095 0.17143</leafValues></_>
<_><internalNodes>0 -1 546 -9.675196e-03</internalNodes><leafValues>-0.36197 0.00933</leafValues></_>
<_><internalNodes>0 -1 600 -5.477221e-03</internalNodes><leafValues>-0.21765 0.01429</leafValues></_>
<_><internalNodes>0 -1 106 9.527454e-01</internalNodes><leafValues>-0.09131 0.03688</leafValues></_>
<_><internalNodes>0 -1 252 -2.397631e-03</internalNodes><leafValues>0.05441 -0.06118</leafValues></_>
<_><internalNodes>0 -1 669 -4.224952e-02</internalNodes><leafValues>0.39834 -0.00830</leafValues></_>
<_><internalNodes>0 -1 14 3.850460e-02</internalNodes><leafValues>-0.01552 0.21372</leafValues></_>
<_><internalNodes>0 -1 697 -1.907583e-03</internalNodes><leafValues>-0.23378 0.01555</leafValues></_>
<_><internalNodes>0 -1 698 3.736610e-02</internalNodes><leafValues>-0.01321 0.20796</leafValues></_>
<_><internalNodes>0 -1 337 -1.644214e-01</internalNodes><leafValues>-0.63008 0.00564</leafValues></_>
<_><internalNodes>0 -1 401 -1.190256e-02</internalNodes><leafValues>-0.41228 0.00683</leafValues></_>
<_><internalNodes>0 -1 56 2.434858e-02</internalNodes><leafValues>0.00828 -0.37456</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.74957</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 67 1.341790e+00</internalNodes><leafValues>-0.17009 0.20198</leafValues></_>
<_><internalNodes>0 -1 5 1.978656e+00</internalNodes><leafValues>-0.03253 0.57748</leafValues></_>
<_><internalNodes>0 -1 298 -1.621271e-03</internalNodes><leafValues>0.05159 -0.15361</leafValues></_>
<_><internalNodes>0 -1 74 2.819253e-04</internalNodes><leafValues>-0.14307 0.05305</leafValues></_>
<_><internalNodes>0 -1 293 8.207738e-03</internalNodes><leafValues>-0.04399 0.18177</leafValues></_>
<_><internalNodes>0 -1 94 1.491176e-01</internalNodes><leafValues>-0.16098 0.04773</leafValues></_>
<_><internalNodes>0 -1 427 2.032150e-02</internalNodes><leafValues>-0.07987 0.08200</leafValues></_>
<_><internalNodes>0 -1 210 1.870855e-01</internalNodes><leafValues>-0.16726 0.05021</leafValues></_>
<_><internalNodes>0 -1 667 1.200894e-03</internalNodes><leafValues>0.04243 -0.17171</leafValues></_>
<_><internalNodes>0 -1 549 6.010858e-04</internalNodes><leafValues>-0.08061 0.08077</leafValues></_>
<_><internalNodes>0 -1 192 -1.955218e-02</internalNodes><leafValues>-0.16842 0.03759</leafValues></_>
<_><internalNodes>0 -1 16 -4.574112e-04</internalNodes><leafValues>0.05693 -0.11427</leafValues></_>
<_><internalNodes>0 -1 351 1.061186e-02</internalNodes><leafValues>0.23380 -0.02746</leafValues></_>
<_><internalNodes>0 -1 548 4.208047e-01</internalNodes><leafValues>-0.04341 0.17512</leafValues></_>
<_><internalNodes>0 -1 126 1.000039e-02</internalNodes><leafValues>-0.05298 0.12188</leafValues></_>
<_><internalNodes>0 -1 15 -3.209192e-01</internalNodes><leafValues>0.51161 -0.01211</leafValues></_>
<_><internalNodes>0 -1 82 3.518014e-03</internalNodes><leafValues>-0.13414 0.04679</leafValues></_>
<_><internalNodes>0 -1 652 -6.926756e-02</internalNodes><leafValues>0.17483 -0.03442</leafValues></_>
<_><internalNodes>0 -1 78 1.660906e-03</internalNodes><leafValues>-0.07831 0.06537</leafValues></_>
<_><internalNodes>0 -1 301 -2.028074e-03</internalNodes><leafValues>0.04421 -0.13744</leafValues></_>
<_><internalNodes>0 -1 314 7.162277e-02</internalNodes><leafValues>-0.31524 0.01912</leafValues></_>
<_><internalNodes>0 -1 48 1.264026e-03</internalNodes><leafValues>-0.09473 0.05271</leafValues></_>
<_><internalNodes>0 -1 110 -1.076440e-02</internalNodes><leafValues>0.31602 -0.01864</leafValues></_>
<_><internalNodes>0 -1 514 3.163473e-04</internalNodes><leafValues>0.07728 -0.09841</leafValues></_>
<_><internalNodes>0 -1 288 6.998584e-03</internalNodes><leafValues>-0.14872 0.04132</leafValues></_>
<_><internalNodes>0 -1 397 5.145215e-02</internalNodes><leafValues>-0.03904 0.11326</leafValues></_>
<_><internalNodes>0 -1 296 -2.483625e-03</internalNodes><leafValues>-0.52976 0.00979</leafValues></_>
<_><internalNodes>0 -1 543 1.104341e-01</internalNodes><leafValues>-0.03043 0.18299</leafValues></_>
<_><internalNodes>0 -1 631 -1.763604e-02</internalNodes><leafValues>0.00907 -0.52763</leafValues></_>
<_><internalNodes>0 -1 303 -1.173287e-02</internalNodes><leafValues>0.03315 -0.15746</leafValues></_>
<_><internalNodes>0 -1 154 -4.904955e-03</internalNodes><leafValues>-0.28627 0.01529</leafValues></_>
<_><internalNodes>0 -1 335 -8.936993e-04</internalNodes><leafValues>0.06036 -0.08714</leafValues></_>
<_><internalNodes>0 -1 144 -1.076076e-02</internalNodes><leafValues>-0.29512 0.01801</leafValues></_>
<_><internalNodes>0 -1 710 1.543288e-01</internalNodes><leafValues>-0.00996 0.51756</leafValues></_>
<_><internalNodes>0 -1 481 -3.876729e-04</internalNodes><leafValues>-0.19840 0.02394</leafValues></_>
<_><internalNodes>0 -1 310 1.447167e-02</internalNodes><leafValues>-0.02744 0.16553</leafValues></_>
<_><internalNodes>0 -1 485 -2.154376e-01</internalNodes><leafValues>-0.21847 0.03041</leafValues></_>
<_><internalNodes>0 -1 89 1.532233e-01</internalNodes><leafValues>-0.02603 0.18057</leafValues></_>
<_><internalNodes>0 -1 612 -1.766201e-02</internalNodes><leafValues>0.04514 -0.10267</leafValues></_>
<_><internalNodes>0 -1 659 3.173289e-01</internalNodes><leafValues>-0.19982 0.03330</leafValues></_>
<_><internalNodes>0 -1 207 -1.303169e-03</internalNodes><leafValues>0.26772 -0.02461</leafValues></_>
<_><internalNodes>0 -1 406 6.694847e-02</internalNodes><leafValues>0.01235 -0.39519</leafValues></_>
<_><internalNodes>0 -1 280 -4.015210e-01</internalNodes><leafValues>0.23595 -0.02246</leafValues></_>
<_><internalNodes>0 -1 219 3.408765e-03</internalNodes><leafValues>-0.17159 0.03025</leafValues></_>
<_><internalNodes>0 -1 311 5.075573e-01</internalNodes><leafValues>0.00842 -0.50549</leafValues></_>
<_><internalNodes>0 -1 282 1.843465e-01</internalNodes><leafValues>0.02299 -0.19517</leafValues></_>
<_><internalNodes>0 -1 361 2.053123e-03</internalNodes><leafValues>0.02783 -0.17365</leafValues></_>
<_><internalNodes>0 -1 618 7.188261e-02</internalNodes><leafValues>-0.13064 0.03263</leafValues></_>
<_><internalNodes>0 -1 577 1.192383e-03</internalNodes><leafValues>-0.08747 0.05900</leafValues></_>
<_><internalNodes>0 -1 715 4.305061e-03</internalNodes><leafValues>-0.01747 0.27563</leafValues></_>
<_><internalNodes>0 -1 395 6.425917e-03</internalNodes><leafValues>0.01607 -0.29923</leafValues></_>
<_><internalNodes>0 -1 539 3.197175e-03</internalNodes><leafValues>0.02558 -0.18489</leafValues></_>
<_><internalNodes>0 -1 146 5.264131e-01</internalNodes><leafValues>0.00703 -0.50230</leafValues></_>
<_><internalNodes>0 -1 151 4.727227e-02</internalNodes><leafValues>-0.01300 0.42795</leafValues></_>
<_><internalNodes>0 -1 433 -8.822462e-03</internalNodes><leafValues>-0.30854 0.01505</leafValues></_>
<_><internalNodes>0 -1 188 6.296538e-02</internalNodes><leafValues>-0.03495 0.12894</leafValues></_>
<_><internalNodes>0 -1 378 6.893995e-02</internalNodes><leafValues>0.00788 -0.52124</leafValues></_>
<_><internalNodes>0 -1 540 -5.046106e-06</internalNodes><leafValues>0.07728 -0.05969</leafValues></_>
<_><internalNodes>0 -1 648 4.812387e-03</internalNodes><leafValues>0.01257 -0.34687</leafValues></_>
<_><internalNodes>0 -1 58 2.728315e-01</internalNodes><leafValues>-0.03271 0.13355</leafValues></_>
<_><internalNodes>0 -1 170 5.644866e-01</internalNodes><leafValues>-0.01028 0.35747</leafValues></_>
<_><internalNodes>0 -1 625 -3.284931e-02</internalNodes><leafValues>0.04801 -0.08080</leafValues></_>
<_><internalNodes>0 -1 699 -5.397232e-02</internalNodes><leafValues>0.12995 -0.02616</leafValues></_>
<_><internalNodes>0 -1 737 1.068578e-04</internalNodes><leafValues>0.02740 -0.14299</leafValues></_>
<_><internalNodes>0 -1 86 -7.791220e-02</internalNodes><leafValues>-0.32194 0.01209</leafValues></_>
<_><internalNodes>0 -1 93 1.088479e-02</internalNodes><leafValues>-0.00972 0.33676</leafValues></_>
<_><internalNodes>0 -1 734 -2.117783e-03</internalNodes><leafValues>0.02156 -0.16877</leafValues></_>
<_><internalNodes>0 -1 282 1.975877e-02</internalNodes><leafValues>-0.10383 0.04307</leafValues></_>
<_><internalNodes>0 -1 330 3.615424e-01</internalNodes><leafValues>-0.02361 0.14675</leafValues></_>
<_><internalNodes>0 -1 266 4.035240e-03</internalNodes><leafValues>-0.01668 0.17185</leafValues></_>
<_><internalNodes>0 -1 242 -7.755332e-03</internalNodes><leafValues>-0.19410 0.01838</leafValues></_>
<_><internalNodes>0 -1 139 -3.042792e-02</internalNodes><leafValues>-0.24388 0.01662</leafValues></_>
<_><internalNodes>0 -1 107 1.891845e-02</internalNodes><leafValues>0.01849 -0.20144</leafValues></_>
<_><internalNodes>0 -1 646 4.831715e-02</internalNodes><leafValues>0.00805 -0.37232</leafValues></_>
<_><internalNodes>0 -1 449 -1.083257e-02</internalNodes><leafValues>0.04568 -0.07170</leafValues></_>
<_><internalNodes>0 -1 213 -3.141078e-02</internalNodes><leafValues>-0.24944 0.01261</leafValues></_>
<_><internalNodes>0 -1 235 3.723134e-01</internalNodes><leafValues>-0.11760 0.03335</leafValues></_>
<_><internalNodes>0 -1 660 1.556303e-01</internalNodes><leafValues>0.00609 -0.49220</leafValues></_>
<_><internalNodes>0 -1 199 6.318108e-03</internalNodes><leafValues>-0.01688 0.20376</leafValues></_>
<_><internalNodes>0 -1 604 7.091904e-01</internalNodes><leafValues>0.01400 -0.26311</leafValues></_>
<_><internalNodes>0 -1 545 9.128450e-01</internalNodes><leafValues>0.00742 -0.43936</leafValues></_>
<_><internalNodes>0 -1 535 1.432795e-02</internalNodes><leafValues>0.00609 -0.46857</leafValues></_>
<_><internalNodes>0 -1 218 5.246954e-04</internalNodes><leafValues>0.02037 -0.15859</leafValues></_>
<_><internalNodes>0 -1 717 2.899928e-01</internalNodes><leafValues>-0.01675 0.22392</leafValues></_>
<_><internalNodes>0 -1 265 1.209118e-01</internalNodes><leafValues>0.00942 -0.34080</leafValues></_>
<_><internalNodes>0 -1 372 -1.321744e-01</internalNodes><leafValues>-0.37256 0.00798</leafValues></_>
<_><internalNodes>0 -1 230 -7.391047e-02</internalNodes><leafValues>0.40229 -0.01047</leafValues></_>
<_><internalNodes>0 -1 258 2.077044e-01</internalNodes><leafValues>-0.09812 0.03271</leafValues></_>
<_><internalNodes>0 -1 687 -1.954610e-02</internalNodes><leafValues>0.47495 -0.00709</leafValues></_>
<_><internalNodes>0 -1 194 2.147866e-02</internalNodes><leafValues>-0.04758 0.08082</leafValues></_>
<_><internalNodes>0 -1 255 -3.358015e-02</internalNodes><leafValues>-0.10715 0.03403</leafValues></_>
<_><internalNodes>0 -1 309 9.850089e-03</internalNodes><leafValues>-0.31072 0.01031</leafValues></_>
<_><internalNodes>0 -1 527 -9.547656e-03</internalNodes><leafValues>0.10836 -0.03169</leafValues></_>
<_><internalNodes>0 -1 270 1.440828e-01</internalNodes><leafValues>-0.02882 0.12895</leafValues></_>
<_><internalNodes>0 -1 517 6.191355e-02</internalNodes><leafValues>-0.01682 0.17496</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.74421</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 408 1.115418e+00</internalNodes><leafValues>-0.09837 0.19159</leafValues></_>
<_><internalNodes>0 -1 349 1.948906e+00</internalNodes><leafValues>-0.03306 0.40620</leafValues></_>
<_><internalNodes>0 -1 190 4.437248e-01</internalNodes><leafValues>-0.05006 0.24507</leafValues></_>
<_><internalNodes>0 -1 321 -3.620365e-02</internalNodes><leafValues>0.06128 -0.14714</leafValues></_>
<_><internalNodes>0 -1 538 -8.526492e-03</internalNodes><leafValues>-0.26578 0.02668</leafValues></_>
<_><internalNodes>0 -1 493 1.241426e-03</internalNodes><leafValues>0.04005 -0.17710</leafValues></_>
<_><internalNodes>0 -1 489 6.916444e-01</internalNodes><leafValues>-0.08880 0.08147</leafValues></_>
<_><internalNodes>0 -1 622 1.436777e-01</internalNodes><leafValues>-0.05109 0.20791</leafValues></_>
<_><internalNodes>0 -1 692 5.587474e-04</internalNodes><leafValues>-0.17344 0.03998</leafValues></_>
<_><internalNodes>0 -1 300 5.272366e-03</internalNodes><leafValues>-0.10814 0.05274</leafValues></_>
<_><internalNodes>0 -1 423 -3.096213e-02</internalNodes><leafValues>-0.20286 0.02506</leafValues></_>
<_><internalNodes>0 -1 375 6.135444e-01</internalNodes><leafValues>-0.01942 0.31274</leafValues></_>
<_><internalNodes>0 -1 29 7.432524e-03</internalNodes><leafValues>0.03368 -0.18422</leafValues></_>
<_><internalNodes>0 -1 460 6.516345e-02</internalNodes><leafValues>-0.26837 0.01845</leafValues></_>
<_><internalNodes>0 -1 306 6.679124e-01</internalNodes><leafValues>0.00966 -0.57753</leafValues></_>
<_><internalNodes>0 -1 518 -1.821405e-02</internalNodes><leafValues>-0.47463 0.01002</leafValues></_>
<_><internalNodes>0 -1 318 -2.507136e-01</internalNodes><leafValues>0.48822 -0.01281</leafValues></_>
<_><internalNodes>0 -1 656 -3.249486e-02</internalNodes><leafValues>-0.20560 0.02752</leafValues></_>
<_><internalNodes>0 -1 188 5.968184e-02</internalNodes><leafValues>-0.03816 0.12440</leafValues></_>
<_><internalNodes>0 -1 551 -1.869177e-01</internalNodes><leafValues>0.28716 -0.02151</leafValues></_>
<_><internalNodes>0 -1 75 -3.138333e-02</internalNodes><leafValues>-0.26314 0.02139</leafValues></_>
<_><internalNodes>0 -1 41 -1.679043e-02</internalNodes><leafValues>-0.53385 0.00772</leafValues></_>
<_><internalNodes>0 -1 112 -2.578668e-02</internalNodes><leafValues>0.03484 -0.11704</leafValues></_>
<_><internalNodes>0 -1 339 -3.199267e-01</internalNodes><leafValues>0.25440 -0.02267</leafValues></_>
<_><internalNodes>0 -1 678 2.647496e-02</internalNodes><leafValues>-0.02179 0.23059</leafValues></_>
<_><internalNodes>0 -1 267 1.186385e-02</internalNodes><leafValues>-0.13392 0.03849</leafValues></_>
<_><internalNodes>0 -1 695 1.193970e-03</internalNodes><leafValues>0.03060 -0.15146</leafValues></_>
<_><internalNodes>0 -1 679 -6.947790e-02</internalNodes><leafValues>-0.21883 0.02137</leafValues></_>
<_><internalNodes>0 -1 720 -4.287240e-03</internalNodes><leafValues>-0.44423 0.01009</leafValues></_>
<_><internalNodes>0 -1 418 6.377471e-01</internalNodes><leafValues>0.00884 -0.53765</leafValues></_>
<_><internalNodes>0 -1 668 -1.351915e-02</internalNodes><leafValues>0.15093 -0.03406</leafValues></_>
<_><internalNodes>0 -1 513 -1.624043e-01</internalNodes><leafValues>-0.29922 0.01417</leafValues></_>
<_><internalNodes>0 -1 473 1.090293e-01</internalNodes><leafValues>-0.06425 0.08137</leafValues></_>
<_><internalNodes>0 -1 570 -2.353068e-02</internalNodes><leafValues>0.14399 -0.03365</leafValues></_>
<_><internalNodes>0 -1 655 7.101090e-04</internalNodes><leafValues>0.04208 -0.12193</leafValues></_>
<_><internalNodes>0 -1 99 -1.249815e-02</internalNodes><leafValues>0.03813 -0.11837</leafValues></_>
<_><internalNodes>0 -1 47 2.190385e-02</internalNodes><leafValues>-0.08565 0.04778</leafValues></_>
<_><internalNodes>0 -1 351 1.286291e-02</internalNodes><leafValues>0.18290 -0.02361</leafValues></_>
<_><internalNodes>0 -1 342 7.095261e-02</internalNodes><leafValues>-0.00880 0.50468</leafValues></_>
<_><internalNodes>0 -1 334 -4.424284e-03</internalNodes><leafValues>0.02503 -0.17764</leafValues></_>
<_><internalNodes>0 -1 218 5.452756e-04</internalNodes><leafValues>0.02666 -0.20140</leafValues></_>
<_><internalNodes>0 -1 374 4.298302e-04</internalNodes><leafValues>-0.11087 0.03859</leafValues></_>
<_><internalNodes>0 -1 648 1.127590e-04</internalNodes><leafValues>-0.08029 0.06028</leafValues></_>
<_><internalNodes>0 -1 227 2.137815e-01</internalNodes><leafValues>-0.02487 0.18993</leafValues></_>
<_><internalNodes>0 -1 118 1.333748e-01</internalNodes><leafValues>-0.15690 0.03223</leafValues></_>
<_><internalNodes>0 -1 603 -2.229388e-03</internalNodes><leafValues>0.17490 -0.02125</leafValues></_>
<_><internalNodes>0 -1 124 -7.779389e-04</internalNodes><leafValues>0.16335 -0.02292</leafValues></_>
<_><internalNodes>0 -1 70 -1.064307e-02</internalNodes><leafValues>-0.25711 0.01515</leafValues></_>
<_><internalNodes>0 -1 568 -6.160615e-03</internalNodes><leafValues>0.05049 -0.07968</leafValues></_>
<_><internalNodes>0 -1 633 6.122384e-03</internalNodes><leafValues>0.02794 -0.14731</leafValues></_>
<_><internalNodes>0 -1 606 -3.171441e-05</internalNodes><leafValues>0.06920 -0.06199</leafValues></_>
<_><internalNodes>0 -1 458 7.883381e-01</internalNodes><leafValues>-0.04379 0.09207</leafValues></_>
<_><internalNodes>0 -1 601 1.349041e+00</internalNodes><leafValues>0.00682 -0.64719</leafValues></_>
<_><internalNodes>0 -1 659 3.406748e-01</internalNodes><leafValues>-0.13655 0.02683</leafValues></_>
<_><internalNodes>0 -1 410 -5.129884e-02</internalNodes><leafValues>-0.23014 0.01856</leafValues></_>
<_><internalNodes>0 -1 685 -5.049625e-02</internalNodes><leafValues>-0.22244 0.01787</leafValues></_>
<_><internalNodes>0 -1 297 -1.635522e-02</internalNodes><leafValues>0.33660 -0.01405</leafValues></_>
<_><internalNodes>0 -1 301 -3.129909e-03</internalNodes><leafValues>0.04274 -0.10415</leafValues></_>
<_><internalNodes>0 -1 722 -5.425122e-02</internalNodes><leafValues>0.19837 -0.01781</leafValues></_>
<_><internalNodes>0 -1 702 1.962759e-02</internalNodes><leafValues>-0.00761 0.50404</leafValues></_>
<_><internalNodes>0 -1 327 4.517719e-03</internalNodes><leafValues>-0.10376 0.03866</leafValues></_>
<_><internalNodes>0 -1 531 -5.659560e-03</internalNodes><leafValues>-0.14610 0.02797</leafValues></_>
<_><internalNodes>0 -1 332 1.935385e-03</internalNodes><leafValues>0.01803 -0.21071</leafValues></_>
<_><internalNodes>0 -1 465 2.572699e-02</internalNodes><leafValues>0.12369 -0.03293</leafValues></_>
<_><internalNodes>0 -1 177 2.218031e-02</internalNodes><leafValues>0.01893 -0.21001</leafValues></_>
<_><internalNodes>0 -1 425 8.050042e-02</internalNodes><leafValues>-0.04430 0.08847</leafValues></_>
<_><internalNodes>0 -1 589 -1.681305e-02</internalNodes><leafValues>-0.14320 0.02446</leafValues></_>
<_><internalNodes>0 -1 2 5.342319e-02</internalNodes><leafValues>0.00712 -0.40378</leafValues></_>
<_><internalNodes>0 -1 56 2.432889e-02</internalNodes><leafValues>0.00763 -0.41535</leafValues></_>
<_><internalNodes>0 -1 680 1.172636e+00</internalNodes><leafValues>0.00978 -0.29532</leafValues></_>
<_><internalNodes>0 -1 142 -2.037235e-02</internalNodes><leafValues>-0.24329 0.01499</leafValues></_>
<_><internalNodes>0 -1 302 1.724951e-02</internalNodes><leafValues>-0.02369 0.11786</leafValues></_>
<_><internalNodes>0 -1 461 4.887986e-03</internalNodes><leafValues>-0.03456 0.10917</leafValues></_>
<_><internalNodes>0 -1 701 1.672371e-01</internalNodes><leafValues>-0.28286 0.01148</leafValues></_>
<_><internalNodes>0 -1 180 -9.182633e-03</internalNodes><leafValues>0.29013 -0.01091</leafValues></_>
<_><internalNodes>0 -1 670 -2.430247e-02</internalNodes><leafValues>-0.46184 0.00969</leafValues></_>
<_><internalNodes>0 -1 113 9.208827e-03</internalNodes><leafValues>0.00641 -0.46562</leafValues></_>
<_><internalNodes>0 -1 17 -5.351878e-03</internalNodes><leafValues>-0.17537 0.01931</leafValues></_>
<_><internalNodes>0 -1 4 -4.981089e-04</internalNodes><leafValues>0.04181 -0.07853</leafValues></_>
<_><internalNodes>0 -1 168 5.764685e-01</internalNodes><leafValues>-0.04002 0.08815</leafValues></_>
<_><internalNodes>0 -1 338 -1.074611e-02</internalNodes><leafValues>0.02633 -0.11813</leafValues></_>
<_><internalNodes>0 -1 674 2.878395e-02</internalNodes><leafValues>-0.00761 0.49790</leafValues></_>
<_><internalNodes>0 -1 276 8.394573e-02</internalNodes><leafValues>0.02024 -0.18008</leafValues></_>
<_><internalNodes>0 -1 411 -2.252031e-03</internalNodes><leafValues>0.19732 -0.02113</leafValues></_>
<_><internalNodes>0 -1 292 -6.783978e-02</internalNodes><leafValues>0.34708 -0.01210</leafValues></_>
<_><internalNodes>0 -1 305 -3.003147e-03</internalNodes><leafValues>-0.19295 0.01711</leafValues></_>
<_><internalNodes>0 -1 399 -6.692282e-02</internalNodes><leafValues>-0.24196 0.01651</leafValues></_>
<_><internalNodes>0 -1 222 -5.529539e-03</internalNodes><leafValues>-0.22408 0.01692</leafValues></_>
<_><internalNodes>0 -1 643 5.737788e-03</internalNodes><leafValues>-0.03408 0.11716</leafValues></_>
<_><internalNodes>0 -1 230 7.991022e-01</internalNodes><leafValues>0.00657 -0.51921</leafValues></_>
<_><internalNodes>0 -1 211 4.709626e-03</internalNodes><leafValues>0.02865 -0.11956</leafValues></_>
<_><internalNodes>0 -1 362 -3.008981e-02</internalNodes><leafValues>0.36003 -0.00934</leafValues></_>
<_><internalNodes>0 -1 103 -9.800919e-06</internalNodes><leafValues>0.07688 -0.03998</leafValues></_>
<_><internalNodes>0 -1 201 -1.913296e-02</internalNodes><leafValues>-0.28251 0.01125</leafValues></_>
<_><internalNodes>0 -1 162 -9.964593e-03</internalNodes><leafValues>0.10859 -0.03325</leafValues></_>
<_><internalNodes>0 -1 534 6.494165e-03</internalNodes><leafValues>0.02580 -0.12539</leafValues></_>
<_><internalNodes>0 -1 373 4.814850e-02</internalNodes><leafValues>0.01496 -0.23117</leafValues></_>
<_><internalNodes>0 -1 242 4.589891e-04</internalNodes><leafValues>0.02807 -0.10911</leafValues></_>
<_><internalNodes>0 -1 103 -1.049021e-04</internalNodes><leafValues>-0.11454 0.02879</leafValues></_>
<_><internalNodes>0 -1 246 6.322583e-03</internalNodes><leafValues>-0.01578 0.20939</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.73913</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 511 1.544696e+00</internalNodes><leafValues>-0.08077 0.38758</leafValues></_>
<_><internalNodes>0 -1 67 1.242560e+00</internalNodes><leafValues>-0.13926 0.07360</leafValues></_>
<_><internalNodes>0 -1 79 -6.550871e-04</internalNodes><leafValues>0.08061 -0.14357</leafValues></_>
<_><internalNodes>0 -1 27 1.102422e-02</internalNodes><leafValues>-0.05126 0.15503</leafValues></_>
<_><internalNodes>0 -1 28 2.068918e+00</internalNodes><leafValues>-0.01514 0.53910</leafValues></_>
<_><internalNodes>0 -1 556 1.009515e-01</internalNodes><leafValues>-0.03102 0.26118</leafValues></_>
<_><internalNodes>0 -1 488 1.177655e-02</internalNodes><leafValues>-0.14942 0.04088</leafValues></_>
<_><internalNodes>0 -1 344 -5.682881e-04</internalNodes><leafValues>-0.20167 0.03514</leafValues></_>
<_><internalNodes>0 -1 197 1.513094e-02</internalNodes><leafValues>-0.22838 0.02792</leafValues></_>
<_><internalNodes>0 -1 355 -1.992491e-01</internalNodes><leafValues>0.13529 -0.03985</leafValues></_>
<_><internalNodes>0 -1 569 6.824641e-02</internalNodes><leafValues>0.02667 -0.21093</leafValues></_>
<_><internalNodes>0 -1 451 -8.005133e-02</internalNodes><leafValues>0.25991 -0.01991</leafValues></_>
<_><internalNodes>0 -1 519 -9.086370e-02</internalNodes><leafValues>0.07629 -0.06410</leafValues></_>
<_><internalNodes>0 -1 240 -5.139783e-02</internalNodes><leafValues>0.05971 -0.09194</leafValues></_>
<_><internalNodes>0 -1 176 3.466020e-01</internalNodes><leafValues>-0.04726 0.13175</leafValues></_>
<_><internalNodes>0 -1 353 -1.847844e-04</internalNodes><leafValues>0.03956 -0.13622</leafValues></_>
<_><internalNodes>0 -1 744 1.731960e-02</internalNodes><leafValues>0.04270 -0.15143</leafValues></_>
<_><internalNodes>0 -1 352 7.916421e-01</internalNodes><leafValues>-0.10724 0.05024</leafValues></_>
<_><internalNodes>0 -1 149 3.670698e-01</internalNodes><leafValues>-0.03746 0.16163</leafValues></_>
<_><internalNodes>0 -1 223 -5.210202e-03</internalNodes><leafValues>0.29086 -0.01763</leafValues></_>
<_><internalNodes>0 -1 271 2.357202e-02</internalNodes><leafValues>0.02739 -0.18347</leafValues></_>
<_><internalNodes>0 -1 226 7.132310e-02</internalNodes><leafValues>-0.03426 0.13233</leafValues></_>
<_><internalNodes>0 -1 450 7.774123e-03</internalNodes><leafValues>-0.10365 0.04903</leafValues></_>
<_><internalNodes>0 -1 559 -3.699063e-02</internalNodes><leafValues>0.50564 -0.01092</leafValues></_>
<_><internalNodes>0 -1 36 -3.650168e-01</internalNodes><leafValues>0.33782 -0.01317</leafValues></_>
<_><internalNodes>0 -1 100 -4.407056e-04</internalNodes><leafValues>0.05449 -0.09376</leafValues></_>
<_><internalNodes>0 -1 70 -5.814055e-03</internalNodes><leafValues>-0.14833 0.03328</leafValues></_>
<_><internalNodes>0 -1 685 -2.220736e-03</internalNodes><leafValues>0.03307 -0.12814</leafValues></_>
<_><internalNodes>0 -1 248 -2.097440e-02</internalNodes><leafValues>0.35425 -0.01303</leafValues></_>
<_><internalNodes>0 -1 641 6.368063e-02</internalNodes><leafValues>-0.01564 0.26273</leafValues></_>
<_><internalNodes>0 -1 653 2.081449e-01</internalNodes><leafValues>-0.00801 0.43414</leafValues></_>
<_><internalNodes>0 -1 580 1.864820e-03</internalNodes><leafValues>-0.13297 0.03958</leafValues></_>
<_><internalNodes>0 -1 515 2.307973e-02</internalNodes><leafValues>-0.05439 0.07312</leafValues></_>
<_><internalNodes>0 -1 31 7.047334e-01</internalNodes><leafValues>-0.19152 0.02704</leafValues></_>
<_><internalNodes>0 -1 571 7.107586e-02</internalNodes><leafValues>0.01495 -0.31319</leafValues></_>
<_><internalNodes>0 -1 269 -5.660202e-02</internalNodes><leafValues>0.32129 -0.01444</leafValues></_>
<_><internalNodes>0 -1 358 -7.390537e-04</internalNodes><leafValues>-0.18887 0.01873</leafValues></_>
<_><internalNodes>0 -1 530 9.122331e-03</internalNodes><leafValues>0.20594 -0.02136</leafValues></_>
<_><internalNodes>0 -1 70 -1.832814e-03</internalNodes><leafValues>0.06999 -0.06475</leafValues></_>
<_><internalNodes>0 -1 221 -5.372033e-03</internalNodes><leafValues>-0.44473 0.01117</leafValues></_>
<_><internalNodes>0 -1 475 -1.352006e-03</internalNodes><leafValues>0.34708 -0.01694</leafValues></_>
<_><internalNodes>0 -1 144 -7.080106e-03</internalNodes><leafValues>-0.18791 0.03067</leafValues></_>
<_><internalNodes>0 -1 593 1.017157e+00</internalNodes><leafValues>0.00809 -0.44421</leafValues></_>
<_><internalNodes>0 -1 156 5.281260e-01</internalNodes><leafValues>-0.00752 0.49050</leafValues></_>
<_><internalNodes>0 -1 481 -4.813368e-04</internalNodes><leafValues>-0.20395 0.01592</leafValues></_>
<_><internalNodes>0 -1 262 -6.257943e-05</internalNodes><leafValues>0.05099 -0.07653</leafValues></_>
<_><internalNodes>0 -1 502 1.338535e-01</internalNodes><leafValues>-0.25374 0.01343</leafValues></_>
<_><internalNodes>0 -1 368 -1.533651e-02</internalNodes><leafValues>-0.44854 0.00729</leafValues></_>
<_><internalNodes>0 -1 707 -3.058168e-02</internalNodes><leafValues>0.23225 -0.01704</leafValues></_>
<_><internalNodes>0 -1 103 -1.469974e-04</internalNodes><leafValues>-0.14207 0.02377</leafValues></_>
<_><internalNodes>0 -1 568 -6.531186e-03</internalNodes><leafValues>0.05301 -0.07809</leafValues></_>
<_><internalNodes>0 -1 103 1.002890e-04</internalNodes><leafValues>0.03905 -0.11668</leafValues></_>
<_><internalNodes>0 -1 161 3.571525e-04</internalNodes><leafValues>0.05970 -0.08439</leafValues></_>
<_><internalNodes>0 -1 192 -2.580627e-02</internalNodes><leafValues>-0.17117 0.02023</leafValues></_>
<_><internalNodes>0 -1 503 6.497794e-01</internalNodes><leafValues>-0.03938 0.08644</leafValues></_>
<_><internalNodes>0 -1 723 9.308940e-02</internalNodes><leafValues>0.01496 -0.32398</leafValues></_>
<_><internalNodes>0 -1 103 7.556577e-06</internalNodes><leafValues>-0.05642 0.07710</leafValues></_>
<_><internalNodes>0 -1 638 4.621688e-05</internalNodes><leafValues>-0.10439 0.03317</leafValues></_>
<_><internalNodes>0 -1 56 2.210141e-03</internalNodes><leafValues>-0.06924 0.05248</leafValues></_>
<_><internalNodes>0 -1 374 7.826872e-03</internalNodes><leafValues>0.02317 -0.13749</leafValues></_>
<_><internalNodes>0 -1 103 -2.335422e-05</internalNodes><leafValues>0.09069 -0.04913</leafValues></_>
<_><internalNodes>0 -1 51 1.895454e-03</internalNodes><leafValues>-0.16279 0.02154</leafValues></_>
<_><internalNodes>0 -1 523 1.872287e-05</internalNodes><leafValues>-0.05201 0.06469</leafValues></_>
<_><internalNodes>0 -1 362 -3.333313e-02</internalNodes><leafValues>0.46397 -0.00679</leafValues></_>
<_><internalNodes>0 -1 714 2.618346e-01</internalNodes><leafValues>-0.01204 0.23899</leafValues></_>
<_><internalNodes>0 -1 77 3.651365e-01</internalNodes><leafValues>0.01110 -0.32932</leafValues></_>
<_><internalNodes>0 -1 670 -1.763621e-03</internalNodes><leafValues>0.04136 -0.08398</leafValues></_>
<_><internalNodes>0 -1 344 -5.681999e-06</internalNodes><leafValues>0.05400 -0.06433</leafValues></_>
<_><internalNodes>0 -1 40 3.658389e-03</internalNodes><leafValues>-0.02089 0.18703</leafValues></_>
<_><internalNodes>0 -1 83 8.445693e-03</internalNodes><leafValues>-0.09952 0.03549</leafValues></_>
<_><internalNodes>0 -1 250 -1.567934e-03</internalNodes><leafValues>0.06732 -0.06650</leafValues></_>
<_><internalNodes>0 -1 84 1.319871e-04</internalNodes><leafValues>0.02652 -0.10644</leafValues></_>
<_><internalNodes>0 -1 583 -5.723334e-02</internalNodes><leafValues>0.31623 -0.01117</leafValues></_>
<_><internalNodes>0 -1 499 1.114348e-01</internalNodes><leafValues>-0.02663 0.13338</leafValues></_>
<_><internalNodes>0 -1 596 6.641614e-02</internalNodes><leafValues>-0.02197 0.15531</leafValues></_>
<_><internalNodes>0 -1 471 1.948442e-02</internalNodes><leafValues>0.02683 -0.12775</leafValues></_>
<_><internalNodes>0 -1 104 3.593005e-01</internalNodes><leafValues>-0.05390 0.06466</leafValues></_>
<_><internalNodes>0 -1 347 -2.216912e-02</internalNodes><leafValues>-0.57246 0.00599</leafValues></_>
<_><internalNodes>0 -1 476 -2.304179e-02</internalNodes><leafValues>0.06545 -0.05763</leafValues></_>
<_><internalNodes>0 -1 713 -6.020863e-03</internalNodes><leafValues>-0.27698 0.01461</leafValues></_>
<_><internalNodes>0 -1 602 1.142492e-01</internalNodes><leafValues>-0.00878 0.41010</leafValues></_>
<_><internalNodes>0 -1 544 -3.205396e-02</internalNodes><leafValues>-0.19763 0.01702</leafValues></_>
<_><internalNodes>0 -1 598 -3.912135e-03</internalNodes><leafValues>0.27871 -0.01183</leafValues></_>
<_><internalNodes>0 -1 315 8.333042e-03</internalNodes><leafValues>0.01355 -0.24641</leafValues></_>
<_><internalNodes>0 -1 516 1.158830e-01</internalNodes><leafValues>0.00826 -0.36616</leafValues></_>
<_><internalNodes>0 -1 436 3.594513e-01</internalNodes><leafValues>0.00756 -0.37663</leafValues></_>
<_><internalNodes>0 -1 350 3.892167e-02</internalNodes><leafValues>-0.06963 0.04246</leafValues></_>
<_><internalNodes>0 -1 179 3.853896e-03</internalNodes><leafValues>0.02547 -0.12698</leafValues></_>
<_><internalNodes>0 -1 721 4.742020e-02</internalNodes><leafValues>0.00609 -0.46670</leafValues></_>
<_><internalNodes>0 -1 95 4.389613e-03</internalNodes><leafValues>0.01924 -0.14904</leafValues></_>
<_><internalNodes>0 -1 18 2.744988e-01</internalNodes><leafValues>-0.04354 0.07775</leafValues></_>
<_><internalNodes>0 -1 432 2.409804e-04</internalNodes><leafValues>0.03950 -0.07205</leafValues></_>
<_><internalNodes>0 -1 428 -4.581918e-02</internalNodes><leafValues>-0.05681 0.06581</leafValues></_>
<_><internalNodes>0 -1 266 6.777525e-03</internalNodes><leafValues>-0.01616 0.23438</leafValues></_>
<_><internalNodes>0 -1 70 -3.398489e-04</internalNodes><leafValues>0.03762 -0.07362</leafValues></_>
<_><internalNodes>0 -1 137 -1.971544e-03</internalNodes><leafValues>0.01637 -0.17636</leafValues></_>
<_><internalNodes>0 -1 265 1.035756e-01</internalNodes><leafValues>0.01302 -0.22557</leafValues></_>
<_><internalNodes>0 -1 160 1.443891e-02</internalNodes><leafValues>-0.03674 0.08568</leafValues></_>
<_><internalNodes>0 -1 8 8.630920e-02</internalNodes><leafValues>-0.03548 0.08183</leafValues></_>
<_><internalNodes>0 -1 475 7.987254e-02</internalNodes><leafValues>-0.01870 0.14870</leafValues></_>
<_><internalNodes>0 -1 348 3.354435e-01</internalNodes><leafValues>0.01031 -0.31146</leafValues></_>
<_><internalNodes>0 -1 594 -3.862986e-01</internalNodes><leafValues>-0.19703 0.01488</leafValues></_>
<_><internalNodes>0 -1 90 3.042218e-01</internalNodes><leafValues>0.01535 -0.14605</leafValues></_>
<_><internalNodes>0 -1 263 -5.350516e-02</internalNodes><leafValues>0.14271 -0.01850</leafValues></_>
<_><internalNodes>0 -1 689 8.570498e-03</internalNodes><leafValues>0.01269 -0.21660</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>0 2 3 21 -1.</_><_>1 2 1 21 3.</_></rects></_>
<_><rects><_>12 3 8 15 -1.</_><_>16 3 4 15 2.</_></rects></_>
<_><rects><_>18 6 3 10 -1.</_><_>18 11 3 5 2.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 11 8 1 9.</_></rects></_>
<_><rects><_>2 15 6 4 -1.</_><_>2 15 3 2 2.</_><_>5 17 3 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 7 24 8 -1.</_><_>0 11 24 4 2.</_></rects></_>
<_><rects><_>4 9 18 6 -1.</_><_>4 9 9 3 2.</_><_>13 12 9 3 2.</_></rects></_>
<_><rects><_>14 2 6 15 -1.</_><_>16 7 2 5 9.</_></rects></_>
<_><rects><_>6 10 12 12 -1.</_><_>10 14 4 4 9.</_></rects></_>
<_><rects><_>0 8 6 15 -1.</_><_>2 8 2 15 3.</_></rects></_>
<_><rects><_>8 2 9 16 -1.</_><_>11 2 3 16 3.</_></rects></_>
<_><rects><_>1 6 23 18 -1.</_><_>1 12 23 6 3.</_></rects></_>
<_><rects><_>1 23 21 1 -1.</_><_>8 23 7 1 3.</_></rects></_>
<_><rects><_>7 10 14 6 -1.</_><_>7 10 7 3 2.</_><_>14 13 7 3 2.</_></rects></_>
<_><rects><_>6 9 13 12 -1.</_><_>6 15 13 6 2.</_></rects></_>
<_><rects><_>18 0 6 7 -1.</_><_>21 0 3 7 2.</_></rects></_>
<_><rects><_>19 0 2 14 -1.</_><_>19 0 1 7 2.</_><_>20 7 1 7 2.</_></rects></_>
<_><rects><_>4 6 12 15 -1.</_><_>8 11 4 5 9.</_></rects></_>
<_><rects><_>21 0 3 22 -1.</_><_>22 0 1 22 3.</_></rects></_>
<_><rects><_>5 14 12 3 -1.</_><_>5 15 12 1 3.</_></rects></_>
<_><rects><_>2 9 9 15 -1.</_><_>5 9 3 15 3.</_></rects></_>
<_><rects><_>9 8 6 9 -1.</_><_>11 11 2 3 9.</_></rects></_>
<_><rects><_>2 0 22 6 -1.</_><_>2 3 22 3 2.</_></rects></_>
<_><rects><_>4 2 18 18 -1.</_><_>10 8 6 6 9.</_></rects></_>
<_><rects><_>4 5 14 16 -1.</_><_>4 13 14 8 2.</_></rects></_>
<_><rects><_>5 10 11 12 -1.</_><_>5 16 11 6 2.</_></rects></_>
<_><rects><_>3 11 20 4 -1.</_><_>3 11 10 2 2.</_><_>13 13 10 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 19 4 4 -1.</_><_>2 19 2 4 2.</_></rects></_>
<_><rects><_>0 4 21 6 -1.</_><_>7 6 7 2 9.</_></rects></_>
<_><rects><_>3 2 18 21 -1.</_><_>9 9 6 7 9.</_></rects></_>
<_><rects><_>2 6 12 15 -1.</_><_>6 11 4 5 9.</_></rects></_>
<_><rects><_>5 4 18 2 -1.</_><_>11 4 6 2 3.</_></rects></_>
<_><rects><_>10 1 2 6 -1.</_><_>10 4 2 3 2.</_></rects></_>
<_><rects><_>5 7 15 9 -1.</_><_>5 10 15 3 3.</_></rects></_>
<_><rects><_>7 10 11 14 -1.</_><_>7 17 11 7 2.</_></rects></_>
<_><rects><_>0 3 9 15 -1.</_><_>3 8 3 5 9.</_></rects></_>
<_><rects><_>2 17 12 6 -1.</_><_>8 17 6 6 2.</_></rects></_>
<_><rects><_>3 11 15 6 -1.</_><_>8 13 5 2 9.</_></rects></_>
<_><rects><_>10 6 2 12 -1.</_><_>10 6 1 6 2.</_><_>11 12 1 6 2.</_></rects></_>
<_><rects><_>1 14 3 6 -1.</_><_>2 16 1 2 9.</_></rects></_>
<_><rects><_>8 5 2 12 -1.</_><_>8 5 1 6 2.</_><_>9 11 1 6 2.</_></rects></_>
<_><rects><_>5 1 14 12 -1.</_><_>5 7 14 6 2.</_></rects></_>
<_><rects><_>0 0 24 21 -1.</_><_>8 7 8 7 9.</_></rects></_>
<_><rects><_>0 0 3 11 -1.</_><_>1 0 1 11 3.</_></rects></_>
<_><rects><_>5 7 6 17 -1.</_><_>7 7 2 17 3.</_></rects></_>
<_><rects><_>12 4 12 20 -1.</_><_>12 4 6 10 2.</_><_>18 14 6 10 2.</_></rects></_>
<_><rects><_>1 4 3 15 -1.</_><_>2 9 1 5 9.</_></rects></_>
<_><rects><_>0 16 18 3 -1.</_><_>6 17 6 1 9.</_></rects></_>
<_><rects><_>4 12 9 12 -1.</_><_>7 16 3 4 9.</_></rects></_>
<_><rects><_>0 8 6 12 -1.</_><_>3 8 3 12 2.</_></rects></_>
<_><rects><_>5 20 18 4 -1.</_><_>11 20 6 4 3.</_></rects></_>
<_><rects><_>20 11 3 6 -1.</_><_>21 13 1 2 9.</_></rects></_>
<_><rects><_>0 0 23 21 -1.</_><_>0 7 23 7 3.</_></rects></_>
<_><rects><_>5 1 12 21 -1.</_><_>9 8 4 7 9.</_></rects></_>
<_><rects><_>0 0 24 2 -1.</_><_>0 1 24 1 2.</_></rects></_>
<_><rects><_>8 0 12 12 -1.</_><_>12 4 4 4 9.</_></rects></_>
<_><rects><_>8 0 12 15 -1.</_><_>12 5 4 5 9.</_></rects></_>
<_><rects><_>17 0 7 24 -1.</_><_>17 8 7 8 3.</_></rects></_>
<_><rects><_>8 1 13 8 -1.</_><_>8 5 13 4 2.</_></rects></_>
<_><rects><_>10 8 6 15 -1.</_><_>12 13 2 5 9.</_></rects></_>
<_><rects><_>10 7 14 16 -1.</_><_>10 7 7 8 2.</_><_>17 15 7 8 2.</_></rects></_>
<_><rects><_>2 0 16 2 -1.</_><_>2 1 16 1 2.</_></rects></_>
<_><rects><_>21 6 3 12 -1.</_><_>22 10 1 4 9.</_></rects></_>
<_><rects><_>0 1 12 18 -1.</_><_>0 1 6 9 2.</_><_>6 10 6 9 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>17 1 3 23 -1.</_><_>18 1 1 23 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>21 18 3 4 -1.</_><_>21 20 3 2 2.</_></rects></_>
<_><rects><_>18 3 3 3 -1.</_><_>19 4 1 1 9.</_></rects></_>
<_><rects><_>1 4 12 16 -1.</_><_>1 4 6 8 2.</_><_>7 12 6 8 2.</_></rects></_>
<_><rects><_>4 5 18 15 -1.</_><_>10 10 6 5 9.</_></rects></_>
<_><rects><_>0 0 2 24 -1.</_><_>1 0 1 24 2.</_></rects></_>
<_><rects><_>0 4 6 19 -1.</_><_>2 4 2 19 3.</_></rects></_>
<_><rects><_>10 4 4 16 -1.</_><_>10 4 2 8 2.</_><_>12 12 2 8 2.</_></rects></_>
<_><rects><_>0 3 9 21 -1.</_><_>0 10 9 7 3.</_></rects></_>
<_><rects><_>1 10 23 2 -1.</_><_>1 11 23 1 2.</_></rects></_>
<_><rects><_>4 22 6 2 -1.</_><_>4 23 6 1 2.</_></rects></_>
<_><rects><_>21 8 3 9 -1.</_><_>22 11 1 3 9.</_></rects></_>
<_><rects><_>1 12 6 2 -1.</_><_>4 12 3 2 2.</_></rects></_>
<_><rects><_>1 4 20 2 -1.</_><_>1 5 20 1 2.</_></rects></_>
<_><rects><_>19 0 1 24 -1.</_><_>19 8 1 8 3.</_></rects></_>
<_><rects><_>2 0 2 2 -1.</_><_>2 0 1 1 2.</_><_>3 1 1 1 2.</_></rects></_>
<_><rects><_>9 2 12 12 -1.</_><_>13 6 4 4 9.</_></rects></_>
<_><rects><_>0 19 24 2 -1.</_><_>12 19 12 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>11 20 10 1 -1.</_><_>16 20 5 1 2.</_></rects></_>
<_><rects><_>6 13 12 9 -1.</_><_>10 16 4 3 9.</_></rects></_>
<_><rects><_>2 3 18 16 -1.</_><_>2 11 18 8 2.</_></rects></_>
<_><rects><_>0 4 1 2 -1.</_><_>0 5 1 1 2.</_></rects></_>
<_><rects><_>0 15 12 9 -1.</_><_>4 18 4 3 9.</_></rects></_>
<_><rects><_>15 7 8 4 -1.</_><_>19 7 4 4 2.</_></rects></_>
<_><rects><_>0 0 24 12 -1.</_><_>0 6 24 6 2.</_></rects></_>
<_><rects><_>15 0 3 21 -1.</_><_>16 0 1 21 3.</_></rects></_>
<_><rects><_>1 9 23 15 -1.</_><_>1 14 23 5 3.</_></rects></_>
<_><rects><_>21 0 3 24 -1.</_><_>22 0 1 24 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>13 16 11 6 -1.</_><_>13 19 11 3 2.</_></rects></_>
<_><rects><_>0 9 6 12 -1.</_><_>2 9 2 12 3.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>4 0 11 2 -1.</_><_>4 1 11 1 2.</_></rects></_>
<_><rects><_>22 13 2 2 -1.</_><_>22 13 1 1 2.</_><_>23 14 1 1 2.</_></rects></_>
<_><rects><_>3 3 15 15 -1.</_><_>8 8 5 5 9.</_></rects></_>
<_><rects><_>0 16 21 8 -1.</_><_>0 20 21 4 2.</_></rects></_>
<_><rects><_>1 1 21 21 -1.</_><_>8 8 7 7 9.</_></rects></_>
<_><rects><_>23 2 1 14 -1.</_><_>23 9 1 7 2.</_></rects></_>
<_><rects><_>2 2 22 4 -1.</_><_>2 4 22 2 2.</_></rects></_>
<_><rects><_>10 17 6 6 -1.</_><_>12 19 2 2 9.</_></rects></_>
<_><rects><_>6 9 10 9 -1.</_><_>6 12 10 3 3.</_></rects></_>
<_><rects><_>3 23 21 1 -1.</_><_>10 23 7 1 3.</_></rects></_>
<_><rects><_>16 10 8 13 -1.</_><_>20 10 4 13 2.</_></rects></_>
<_><rects><_>0 13 24 2 -1.</_><_>0 14 24 1 2.</_></rects></_>
<_><rects><_>4 12 12 6 -1.</_><_>4 15 12 3 2.</_></rects></_>
<_><rects><_>0 13 15 5 -1.</_><_>5 13 5 5 3.</_></rects></_>
<_><rects><_>1 7 3 11 -1.</_><_>2 7 1 11 3.</_></rects></_>
<_><rects><_>0 15 3 9 -1.</_><_>0 18 3 3 3.</_></rects></_>
<_><rects><_>0 1 23 14 -1.</_><_>0 8 23 7 2.</_></rects></_>
<_><rects><_>8 5 9 8 -1.</_><_>11 5 3 8 3.</_></rects></_>
<_><rects><_>1 0 18 24 -1.</_><_>1 0 9 12 2.</_><_>10 12 9 12 2.</_></rects></_>
<_><rects><_>10 17 11 4 -1.</_><_>10 19 11 2 2.</_></rects></_>
<_><rects><_>4 13 12 9 -1.</_><_>8 16 4 3 9.</_></rects></_>
<_><rects><_>20 9 2 2 -1.</_><_>20 9 1 1 2.</_><_>21 10 1 1 2.</_></rects></_>
<_><rects><_>10 12 1 6 -1.</_><_>10 14 1 2 3.</_></rects></_>
<_><rects><_>18 20 3 3 -1.</_><_>19 21 1 1 9.</_></rects></_>
<_><rects><_>6 8 18 6 -1.</_><_>6 8 9 3 2.</_><_>15 11 9 3 2.</_></rects></_>
<_><rects><_>2 12 9 12 -1.</_><_>5 16 3 4 9.</_></rects></_>
<_><rects><_>0 2 3 6 -1.</_><_>0 4 3 2 3.</_></rects></_>
<_><rects><_>2 20 22 3 -1.</_><_>2 21 22 1 3.</_></rects></_>
<_><rects><_>23 1 1 20 -1.</_><_>23 11 1 10 2.</_></rects></_>
<_><rects><_>2 7 10 16 -1.</_><_>2 7 5 8 2.</_><_>7 15 5 8 2.</_></rects></_>
<_><rects><_>6 0 18 24 -1.</_><_>12 8 6 8 9.</_></rects></_>
<_><rects><_>8 6 12 3 -1.</_><_>12 6 4 3 3.</_></rects></_>
<_><rects><_>0 5 24 6 -1.</_><_>8 7 8 2 9.</_></rects></_>
<_><rects><_>3 0 18 24 -1.</_><_>9 8 6 8 9.</_></rects></_>
<_><rects><_>3 21 21 3 -1.</_><_>10 22 7 1 9.</_></rects></_>
<_><rects><_>8 12 14 1 -1.</_><_>15 12 7 1 2.</_></rects></_>
<_><rects><_>21 10 3 13 -1.</_><_>22 10 1 13 3.</_></rects></_>
<_><rects><_>18 5 6 16 -1.</_><_>20 5 2 16 3.</_></rects></_>
<_><rects><_>0 20 23 4 -1.</_><_>0 22 23 2 2.</_></rects></_>
<_><rects><_>2 9 21 15 -1.</_><_>9 14 7 5 9.</_></rects></_>
<_><rects><_>10 3 2 16 -1.</_><_>10 11 2 8 2.</_></rects></_>
<_><rects><_>4 19 5 3 -1.</_><_>4 20 5 1 3.</_></rects></_>
<_><rects><_>1 20 3 4 -1.</_><_>1 22 3 2 2.</_></rects></_>
<_><rects><_>18 4 3 19 -1.</_><_>19 4 1 19 3.</_></rects></_>
<_><rects><_>5 3 12 15 -1.</_><_>9 8 4 5 9.</_></rects></_>
<_><rects><_>6 9 18 1 -1.</_><_>12 9 6 1 3.</_></rects></_>
<_><rects><_>15 11 6 3 -1.</_><_>17 12 2 1 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 12 24 12 2.</_></rects></_>
<_><rects><_>8 0 9 24 -1.</_><_>11 8 3 8 9.</_></rects></_>
<_><rects><_>9 9 6 9 -1.</_><_>11 9 2 9 3.</_></rects></_>
<_><rects><_>6 10 12 6 -1.</_><_>6 12 12 2 3.</_></rects></_>
<_><rects><_>0 14 24 4 -1.</_><_>0 16 24 2 2.</_></rects></_>
<_><rects><_>0 2 3 15 -1.</_><_>1 2 1 15 3.</_></rects></_>
<_><rects><_>12 6 2 2 -1.</_><_>13 6 1 2 2.</_></rects></_>
<_><rects><_>2 2 21 9 -1.</_><_>9 5 7 3 9.</_></rects></_>
<_><rects><_>20 4 2 5 -1.</_><_>21 4 1 5 2.</_></rects></_>
<_><rects><_>1 9 13 14 -1.</_><_>1 16 13 7 2.</_></rects></_>
<_><rects><_>0 4 3 8 -1.</_><_>1 4 1 8 3.</_></rects></_>
<_><rects><_>7 7 12 8 -1.</_><_>7 7 6 4 2.</_><_>13 11 6 4 2.</_></rects></_>
<_><rects><_>2 18 21 3 -1.</_><_>2 19 21 1 3.</_></rects></_>
<_><rects><_>11 10 12 9 -1.</_><_>15 13 4 3 9.</_></rects></_>
<_><rects><_>5 6 14 16 -1.</_><_>5 14 14 8 2.</_></rects></_>
<_><rects><_>3 1 18 4 -1.</_><_>9 1 6 4 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>19 1 3 8 -1.</_><_>19 5 3 4 2.</_></rects></_>
<_><rects><_>9 19 2 3 -1.</_><_>9 20 2 1 3.</_></rects></_>
<_><rects><_>1 0 21 15 -1.</_><_>8 5 7 5 9.</_></rects></_>
<_><rects><_>6 21 15 3 -1.</_><_>11 21 5 3 3.</_></rects></_>
<_><rects><_>5 0 17 16 -1.</_><_>5 8 17 8 2.</_></rects></_>
<_><rects><_>13 1 5 2 -1.</_><_>13 2 5 1 2.</_></rects></_>
<_><rects><_>6 0 9 12 -1.</_><_>9 4 3 4 9.</_></rects></_>
<_><rects><_>12 3 7 4 -1.</_><_>12 5 7 2 2.</_></rects></_>
<_><rects><_>4 6 16 12 -1.</_><_>4 6 8 6 2.</_><_>12 12 8 6 2.</_></rects></_>
<_><rects><_>1 10 18 2 -1.</_><_>1 10 9 1 2.</_><_>10 11 9 1 2.</_></rects></_>
<_><rects><_>0 4 21 9 -1.</_><_>7 7 7 3 9.</_></rects></_>
<_><rects><_>0 11 16 8 -1.</_><_>0 11 8 4 2.</_><_>8 15 8 4 2.</_></rects></_>
<_><rects><_>1 3 21 9 -1.</_><_>8 6 7 3 9.</_></rects></_>
<_><rects><_>19 1 4 6 -1.</_><_>19 3 4 2 3.</_></rects></_>
<_><rects><_>12 3 2 18 -1.</_><_>12 3 1 9 2.</_><_>13 12 1 9 2.</_></rects></_>
<_><rects><_>7 1 10 14 -1.</_><_>7 8 10 7 2.</_></rects></_>
<_><rects><_>18 3 6 20 -1.</_><_>20 3 2 20 3.</_></rects></_>
<_><rects><_>20 3 3 15 -1.</_><_>21 3 1 15 3.</_></rects></_>
<_><rects><_>1 7 21 6 -1.</_><_>8 9 7 2 9.</_></rects></_>
<_><rects><_>15 21 7 3 -1.</_><_>15 22 7 1 3.</_></rects></_>
<_><rects><_>8 0 6 21 -1.</_><_>10 7 2 7 9.</_></rects></_>
<_><rects><_>0 19 17 4 -1.</_><_>0 21 17 2 2.</_></rects></_>
<_><rects><_>2 6 12 6 -1.</_><_>6 8 4 2 9.</_></rects></_>
<_><rects><_>4 1 18 21 -1.</_><_>10 1 6 21 3.</_></rects></_>
<_><rects><_>2 1 18 19 -1.</_><_>8 1 6 19 3.</_></rects></_>
<_><rects><_>2 7 21 9 -1.</_><_>9 10 7 3 9.</_></rects></_>
<_><rects><_>11 22 12 2 -1.</_><_>17 22 6 2 2.</_></rects></_>
<_><rects><_>2 4 3 17 -1.</_><_>3 4 1 17 3.</_></rects></_>
<_><rects><_>4 6 12 3 -1.</_><_>8 7 4 1 9.</_></rects></_>
<_><rects><_>2 18 1 2 -1.</_><_>2 19 1 1 2.</_></rects></_>
<_><rects><_>8 20 16 4 -1.</_><_>16 20 8 4 2.</_></rects></_>
<_><rects><_>0 2 24 6 -1.</_><_>0 5 24 3 2.</_></rects></_>
<_><rects><_>8 0 14 3 -1.</_><_>15 0 7 3 2.</_></rects></_>
<_><rects><_>7 12 10 4 -1.</_><_>7 14 10 2 2.</_></rects></_>
<_><rects><_>7 6 12 6 -1.</_><_>11 8 4 2 9.</_></rects></_>
<_><rects><_>14 8 6 6 -1.</_><_>16 8 2 6 3.</_></rects></_>
<_><rects><_>4 4 11 14 -1.</_><_>4 11 11 7 2.</_></rects></_>
<_><rects><_>3 2 12 12 -1.</_><_>7 6 4 4 9.</_></rects></_>
<_><rects><_>1 8 18 6 -1.</_><_>1 8 9 3 2.</_><_>10 11 9 3 2.</_></rects></_>
<_><rects><_>5 5 15 18 -1.</_><_>10 11 5 6 9.</_></rects></_>
<_><rects><_>1 1 8 8 -1.</_><_>1 1 4 4 2.</_><_>5 5 4 4 2.</_></rects></_>
<_><rects><_>6 10 9 1 -1.</_><_>9 10 3 1 3.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 11 8 2 9.</_></rects></_>
<_><rects><_>15 0 8 9 -1.</_><_>19 0 4 9 2.</_></rects></_>
<_><rects><_>0 10 24 6 -1.</_><_>8 12 8 2 9.</_></rects></_>
<_><rects><_>9 23 12 1 -1.</_><_>13 23 4 1 3.</_></rects></_>
<_><rects><_>5 11 12 12 -1.</_><_>9 15 4 4 9.</_></rects></_>
<_><rects><_>10 0 12 3 -1.</_><_>14 0 4 3 3.</_></rects></_>
<_><rects><_>10 0 3 24 -1.</_><_>11 8 1 8 9.</_></rects></_>
<_><rects><_>22 0 2 14 -1.</_><_>23 0 1 14 2.</_></rects></_>
<_><rects><_>14 13 4 10 -1.</_><_>14 13 2 5 2.</_><_>16 18 2 5 2.</_></rects></_>
<_><rects><_>3 9 21 9 -1.</_><_>10 12 7 3 9.</_></rects></_>
<_><rects><_>9 22 3 2 -1.</_><_>10 22 1 2 3.</_></rects></_>
<_><rects><_>2 7 4 14 -1.</_><_>4 7 2 14 2.</_></rects></_>
<_><rects><_>8 0 9 21 -1.</_><_>11 7 3 7 9.</_></rects></_>
<_><rects><_>6 0 4 4 -1.</_><_>6 0 2 2 2.</_><_>8 2 2 2 2.</_></rects></_>
<_><rects><_>0 11 20 1 -1.</_><_>10 11 10 1 2.</_></rects></_>
<_><rects><_>5 4 12 15 -1.</_><_>9 4 4 15 3.</_></rects></_>
<_><rects><_>1 17 21 4 -1.</_><_>1 19 21 2 2.</_></rects></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects></_>
<_><rects><_>9 4 12 6 -1.</_><_>13 6 4 2 9.</_></rects></_>
<_><rects><_>4 1 10 19 -1.</_><_>9 1 5 19 2.</_></rects></_>
<_><rects><_>1 2 20 20 -1.</_><_>1 2 10 10 2.</_><_>11 12 10 10 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 7 18 15 -1.</_><_>12 12 6 5 9.</_></rects></_>
<_><rects><_>1 7 23 14 -1.</_><_>1 14 23 7 2.</_></rects></_>
<_><rects><_>1 3 15 9 -1.</_><_>6 6 5 3 9.</_></rects></_>
<_><rects><_>11 11 6 5 -1.</_><_>13 11 2 5 3.</_></rects></_>
<_><rects><_>1 7 18 9 -1.</_><_>7 10 6 3 9.</_></rects></_>
<_><rects><_>1 6 21 12 -1.</_><_>8 10 7 4 9.</_></rects></_>
<_><rects><_>19 0 3 17 -1.</_><_>20 0 1 17 3.</_></rects></_>
<_><rects><_>4 9 18 6 -1.</_><_>10 11 6 2 9.</_></rects></_>
<_><rects><_>0 21 24 2 -1.</_><_>0 22 24 1 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>4 17 20 6 -1.</_><_>4 20 20 3 2.</_></rects></_>
<_><rects><_>0 1 24 22 -1.</_><_>0 1 12 11 2.</_><_>12 12 12 11 2.</_></rects></_>
<_><rects><_>22 1 2 13 -1.</_><_>23 1 1 13 2.</_></rects></_>
<_><rects><_>6 2 12 18 -1.</_><_>10 2 4 18 3.</_></rects></_>
<_><rects><_>2 12 20 4 -1.</_><_>2 14 20 2 2.</_></rects></_>
<_><rects><_>2 1 21 3 -1.</_><_>9 2 7 1 9.</_></rects></_>
<_><rects><_>20 3 4 5 -1.</_><_>22 3 2 5 2.</_></rects></_>
<_><rects><_>0 4 24 18 -1.</_><_>8 10 8 6 9.</_></rects></_>
<_><rects><_>7 4 6 4 -1.</_><_>10 4 3 4 2.</_></rects></_>
<_><rects><_>0 20 23 2 -1.</_><_>0 21 23 1 2.</_></rects></_>
<_><rects><_>16 2 6 16 -1.</_><_>18 2 2 16 3.</_></rects></_>
<_><rects><_>2 4 18 10 -1.</_><_>2 9 18 5 2.</_></rects></_>
<_><rects><_>0 20 12 4 -1.</_><_>0 20 6 2 2.</_><_>6 22 6 2 2.</_></rects></_>
<_><rects><_>3 3 18 18 -1.</_><_>9 9 6 6 9.</_></rects></_>
<_><rects><_>1 0 5 24 -1.</_><_>1 8 5 8 3.</_></rects></_>
<_><rects><_>3 4 6 20 -1.</_><_>3 4 3 10 2.</_><_>6 14 3 10 2.</_></rects></_>
<_><rects><_>1 0 18 21 -1.</_><_>7 7 6 7 9.</_></rects></_>
<_><rects><_>18 5 6 19 -1.</_><_>21 5 3 19 2.</_></rects></_>
<_><rects><_>9 0 6 24 -1.</_><_>9 8 6 8 3.</_></rects></_>
<_><rects><_>0 4 18 12 -1.</_><_>6 8 6 4 9.</_></rects></_>
<_><rects><_>14 18 6 2 -1.</_><_>14 18 3 1 2.</_><_>17 19 3 1 2.</_></rects></_>
<_><rects><_>0 2 14 20 -1.</_><_>0 2 7 10 2.</_><_>7 12 7 10 2.</_></rects></_>
<_><rects><_>21 0 3 24 -1.</_><_>22 0 1 24 3.</_></rects></_>
<_><rects><_>8 0 14 15 -1.</_><_>8 5 14 5 3.</_></rects></_>
<_><rects><_>4 7 12 6 -1.</_><_>8 9 4 2 9.</_></rects></_>
<_><rects><_>0 18 22 3 -1.</_><_>11 18 11 3 2.</_></rects></_>
<_><rects><_>12 12 6 6 -1.</_><_>15 12 3 6 2.</_></rects></_>
<_><rects><_>0 1 13 6 -1.</_><_>0 4 13 3 2.</_></rects></_>
<_><rects><_>2 5 18 15 -1.</_><_>8 10 6 5 9.</_></rects></_>
<_><rects><_>0 10 18 6 -1.</_><_>0 10 9 3 2.</_><_>9 13 9 3 2.</_></rects></_>
<_><rects><_>12 9 12 12 -1.</_><_>16 13 4 4 9.</_></rects></_>
<_><rects><_>0 0 1 21 -1.</_><_>0 7 1 7 3.</_></rects></_>
<_><rects><_>0 2 17 12 -1.</_><_>0 8 17 6 2.</_></rects></_>
<_><rects><_>7 0 9 21 -1.</_><_>10 0 3 21 3.</_></rects></_>
<_><rects><_>10 0 3 24 -1.</_><_>11 8 1 8 9.</_></rects></_>
<_><rects><_>3 10 17 8 -1.</_><_>3 14 17 4 2.</_></rects></_>
<_><rects><_>10 5 14 14 -1.</_><_>10 5 7 7 2.</_><_>17 12 7 7 2.</_></rects></_>
<_><rects><_>20 1 3 18 -1.</_><_>21 7 1 6 9.</_></rects></_>
<_><rects><_>7 15 14 9 -1.</_><_>14 15 7 9 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>7 8 12 16 -1.</_><_>7 16 12 8 2.</_></rects></_>
<_><rects><_>13 8 9 12 -1.</_><_>16 12 3 4 9.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>8 7 15 17 -1.</_><_>13 7 5 17 3.</_></rects></_>
<_><rects><_>13 15 10 8 -1.</_><_>13 15 5 4 2.</_><_>18 19 5 4 2.</_></rects></_>
<_><rects><_>9 20 14 4 -1.</_><_>9 22 14 2 2.</_></rects></_>
<_><rects><_>0 2 24 21 -1.</_><_>8 9 8 7 9.</_></rects></_>
<_><rects><_>1 3 5 12 -1.</_><_>1 9 5 6 2.</_></rects></_>
<_><rects><_>1 11 8 2 -1.</_><_>5 11 4 2 2.</_></rects></_>
<_><rects><_>3 3 18 8 -1.</_><_>9 3 6 8 3.</_></rects></_>
<_><rects><_>3 5 18 14 -1.</_><_>9 5 6 14 3.</_></rects></_>
<_><rects><_>11 6 6 15 -1.</_><_>13 11 2 5 9.</_></rects></_>
<_><rects><_>3 2 21 10 -1.</_><_>10 2 7 10 3.</_></rects></_>
<_><rects><_>9 13 4 5 -1.</_><_>11 13 2 5 2.</_></rects></_>
<_><rects><_>8 12 7 12 -1.</_><_>8 18 7 6 2.</_></rects></_>
<_><rects><_>0 8 24 15 -1.</_><_>0 13 24 5 3.</_></rects></_>
<_><rects><_>13 0 4 2 -1.</_><_>13 0 2 1 2.</_><_>15 1 2 1 2.</_></rects></_>
<_><rects><_>9 3 4 5 -1.</_><_>11 3 2 5 2.</_></rects></_>
<_><rects><_>2 20 12 2 -1.</_><_>2 21 12 1 2.</_></rects></_>
<_><rects><_>0 4 24 15 -1.</_><_>8 9 8 5 9.</_></rects></_>
<_><rects><_>0 5 24 2 -1.</_><_>0 6 24 1 2.</_></rects></_>
<_><rects><_>15 19 9 4 -1.</_><_>15 21 9 2 2.</_></rects></_>
<_><rects><_>13 6 9 5 -1.</_><_>16 6 3 5 3.</_></rects></_>
<_><rects><_>7 12 16 2 -1.</_><_>15 12 8 2 2.</_></rects></_>
<_><rects><_>0 1 6 18 -1.</_><_>0 7 6 6 3.</_></rects></_>
<_><rects><_>21 8 2 12 -1.</_><_>21 8 1 6 2.</_><_>22 14 1 6 2.</_></rects></_>
<_><rects><_>3 7 18 12 -1.</_><_>9 11 6 4 9.</_></rects></_>
<_><rects><_>8 10 3 12 -1.</_><_>8 16 3 6 2.</_></rects></_>
<_><rects><_>18 6 2 18 -1.</_><_>18 6 1 9 2.</_><_>19 15 1 9 2.</_></rects></_>
<_><rects><_>1 8 10 9 -1.</_><_>6 8 5 9 2.</_></rects></_>
<_><rects><_>11 0 6 21 -1.</_><_>14 0 3 21 2.</_></rects></_>
<_><rects><_>0 0 22 22 -1.</_><_>0 0 11 11 2.</_><_>11 11 11 11 2.</_></rects></_>
<_><rects><_>1 3 18 15 -1.</_><_>7 8 6 5 9.</_></rects></_>
<_><rects><_>20 3 2 15 -1.</_><_>21 3 1 15 2.</_></rects></_>
<_><rects><_>0 11 24 4 -1.</_><_>8 11 8 4 3.</_></rects></_>
<_><rects><_>0 8 22 3 -1.</_><_>0 9 22 1 3.</_></rects></_>
<_><rects><_>20 1 4 20 -1.</_><_>20 11 4 10 2.</_></rects></_>
<_><rects><_>1 2 23 3 -1.</_><_>1 3 23 1 3.</_></rects></_>
<_><rects><_>3 11 21 8 -1.</_><_>3 15 21 4 2.</_></rects></_>
<_><rects><_>9 15 6 2 -1.</_><_>9 16 6 1 2.</_></rects></_>
<_><rects><_>12 19 9 3 -1.</_><_>15 20 3 1 9.</_></rects></_>
<_><rects><_>1 18 22 6 -1.</_><_>1 21 22 3 2.</_></rects></_>
<_><rects><_>8 0 9 24 -1.</_><_>11 8 3 8 9.</_></rects></_>
<_><rects><_>19 8 2 4 -1.</_><_>20 8 1 4 2.</_></rects></_>
<_><rects><_>3 1 21 12 -1.</_><_>10 5 7 4 9.</_></rects></_>
<_><rects><_>18 1 6 14 -1.</_><_>20 1 2 14 3.</_></rects></_>
<_><rects><_>22 3 1 15 -1.</_><_>22 8 1 5 3.</_></rects></_>
<_><rects><_>0 0 16 8 -1.</_><_>0 0 8 4 2.</_><_>8 4 8 4 2.</_></rects></_>
<_><rects><_>16 0 8 24 -1.</_><_>16 8 8 8 3.</_></rects></_>
<_><rects><_>5 14 12 6 -1.</_><_>9 16 4 2 9.</_></rects></_>
<_><rects><_>0 2 21 9 -1.</_><_>7 5 7 3 9.</_></rects></_>
<_><rects><_>9 2 6 18 -1.</_><_>11 8 2 6 9.</_></rects></_>
<_><rects><_>1 16 3 3 -1.</_><_>2 17 1 1 9.</_></rects></_>
<_><rects><_>2 3 15 18 -1.</_><_>7 9 5 6 9.</_></rects></_>
<_><rects><_>7 11 16 1 -1.</_><_>15 11 8 1 2.</_></rects></_>
<_><rects><_>2 22 7 2 -1.</_><_>2 23 7 1 2.</_></rects></_>
<_><rects><_>20 7 2 14 -1.</_><_>20 14 2 7 2.</_></rects></_>
<_><rects><_>0 3 6 16 -1.</_><_>0 11 6 8 2.</_></rects></_>
<_><rects><_>18 5 6 15 -1.</_><_>21 5 3 15 2.</_></rects></_>
<_><rects><_>7 8 9 16 -1.</_><_>7 16 9 8 2.</_></rects></_>
<_><rects><_>0 6 18 18 -1.</_><_>0 12 18 6 3.</_></rects></_>
<_><rects><_>11 1 12 4 -1.</_><_>11 1 6 2 2.</_><_>17 3 6 2 2.</_></rects></_>
<_><rects><_>9 4 6 13 -1.</_><_>11 4 2 13 3.</_></rects></_>
<_><rects><_>4 0 17 18 -1.</_><_>4 6 17 6 3.</_></rects></_>
<_><rects><_>18 0 2 1 -1.</_><_>19 0 1 1 2.</_></rects></_>
<_><rects><_>1 3 2 15 -1.</_><_>2 3 1 15 2.</_></rects></_>
<_><rects><_>22 2 2 16 -1.</_><_>22 10 2 8 2.</_></rects></_>
<_><rects><_>10 5 6 15 -1.</_><_>12 5 2 15 3.</_></rects></_>
<_><rects><_>13 0 11 18 -1.</_><_>13 6 11 6 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 0 21 15 -1.</_><_>0 5 21 5 3.</_></rects></_>
<_><rects><_>6 6 12 10 -1.</_><_>10 6 4 10 3.</_></rects></_>
<_><rects><_>4 2 18 21 -1.</_><_>10 9 6 7 9.</_></rects></_>
<_><rects><_>14 21 4 2 -1.</_><_>14 22 4 1 2.</_></rects></_>
<_><rects><_>10 4 6 14 -1.</_><_>12 4 2 14 3.</_></rects></_>
<_><rects><_>0 2 22 22 -1.</_><_>0 2 11 11 2.</_><_>11 13 11 11 2.</_></rects></_>
<_><rects><_>10 2 14 16 -1.</_><_>10 2 7 8 2.</_><_>17 10 7 8 2.</_></rects></_>
<_><rects><_>6 8 18 7 -1.</_><_>15 8 9 7 2.</_></rects></_>
<_><rects><_>21 3 3 2 -1.</_><_>22 3 1 2 3.</_></rects></_>
<_><rects><_>9 6 12 12 -1.</_><_>9 10 12 4 3.</_></rects></_>
<_><rects><_>1 0 6 18 -1.</_><_>1 6 6 6 3.</_></rects></_>
<_><rects><_>18 8 3 16 -1.</_><_>19 8 1 16 3.</_></rects></_>
<_><rects><_>18 4 4 20 -1.</_><_>18 4 2 10 2.</_><_>20 14 2 10 2.</_></rects></_>
<_><rects><_>2 15 3 9 -1.</_><_>3 18 1 3 9.</_></rects></_>
<_><rects><_>21 3 2 11 -1.</_><_>22 3 1 11 2.</_></rects></_>
<_><rects><_>3 0 2 24 -1.</_><_>3 8 2 8 3.</_></rects></_>
<_><rects><_>8 12 10 12 -1.</_><_>8 16 10 4 3.</_></rects></_>
<_><rects><_>12 21 12 2 -1.</_><_>12 21 6 1 2.</_><_>18 22 6 1 2.</_></rects></_>
<_><rects><_>6 19 9 2 -1.</_><_>9 19 3 2 3.</_></rects></_>
<_><rects><_>2 2 21 21 -1.</_><_>9 9 7 7 9.</_></rects></_>
<_><rects><_>21 5 3 17 -1.</_><_>22 5 1 17 3.</_></rects></_>
<_><rects><_>0 0 1 24 -1.</_><_>0 8 1 8 3.</_></rects></_>
<_><rects><_>0 4 18 12 -1.</_><_>0 4 9 6 2.</_><_>9 10 9 6 2.</_></rects></_>
<_><rects><_>5 5 4 14 -1.</_><_>7 5 2 14 2.</_></rects></_>
<_><rects><_>0 4 2 17 -1.</_><_>1 4 1 17 2.</_></rects></_>
<_><rects><_>3 1 18 22 -1.</_><_>9 1 6 22 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>2 19 2 2 -1.</_><_>2 20 2 1 2.</_></rects></_>
<_><rects><_>0 6 19 6 -1.</_><_>0 8 19 2 3.</_></rects></_>
<_><rects><_>2 6 18 15 -1.</_><_>8 11 6 5 9.</_></rects></_>
<_><rects><_>1 2 6 21 -1.</_><_>3 2 2 21 3.</_></rects></_>
<_><rects><_>7 4 12 14 -1.</_><_>7 4 6 7 2.</_><_>13 11 6 7 2.</_></rects></_>
<_><rects><_>6 6 15 18 -1.</_><_>6 15 15 9 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 12 24 12 2.</_></rects></_>
<_><rects><_>6 1 9 18 -1.</_><_>9 7 3 6 9.</_></rects></_>
<_><rects><_>0 7 6 10 -1.</_><_>3 7 3 10 2.</_></rects></_>
<_><rects><_>0 6 21 3 -1.</_><_>7 7 7 1 9.</_></rects></_>
<_><rects><_>17 1 6 9 -1.</_><_>19 4 2 3 9.</_></rects></_>
<_><rects><_>0 3 1 10 -1.</_><_>0 8 1 5 2.</_></rects></_>
<_><rects><_>9 3 14 2 -1.</_><_>9 4 14 1 2.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 11 8 1 9.</_></rects></_>
<_><rects><_>4 14 2 10 -1.</_><_>4 19 2 5 2.</_></rects></_>
<_><rects><_>8 1 15 12 -1.</_><_>13 5 5 4 9.</_></rects></_>
<_><rects><_>19 0 3 21 -1.</_><_>20 0 1 21 3.</_></rects></_>
<_><rects><_>0 2 3 18 -1.</_><_>0 8 3 6 3.</_></rects></_>
<_><rects><_>7 0 6 1 -1.</_><_>10 0 3 1 2.</_></rects></_>
<_><rects><_>2 0 18 15 -1.</_><_>8 5 6 5 9.</_></rects></_>
<_><rects><_>9 3 12 6 -1.</_><_>13 5 4 2 9.</_></rects></_>
<_><rects><_>20 1 4 19 -1.</_><_>22 1 2 19 2.</_></rects></_>
<_><rects><_>0 2 24 3 -1.</_><_>8 3 8 1 9.</_></rects></_>
<_><rects><_>3 6 15 8 -1.</_><_>8 6 5 8 3.</_></rects></_>
<_><rects><_>6 3 2 20 -1.</_><_>6 3 1 10 2.</_><_>7 13 1 10 2.</_></rects></_>
<_><rects><_>0 0 12 22 -1.</_><_>0 0 6 11 2.</_><_>6 11 6 11 2.</_></rects></_>
<_><rects><_>6 4 12 12 -1.</_><_>10 4 4 12 3.</_></rects></_>
<_><rects><_>2 0 4 6 -1.</_><_>2 3 4 3 2.</_></rects></_>
<_><rects><_>3 2 18 12 -1.</_><_>9 6 6 4 9.</_></rects></_>
<_><rects><_>1 2 3 15 -1.</_><_>2 7 1 5 9.</_></rects></_>
<_><rects><_>18 0 6 24 -1.</_><_>20 8 2 8 9.</_></rects></_>
<_><rects><_>5 0 18 24 -1.</_><_>11 8 6 8 9.</_></rects></_>
<_><rects><_>3 4 21 18 -1.</_><_>10 10 7 6 9.</_></rects></_>
<_><rects><_>8 2 15 21 -1.</_><_>13 2 5 21 3.</_></rects></_>
<_><rects><_>11 10 5 6 -1.</_><_>11 12 5 2 3.</_></rects></_>
<_><rects><_>1 0 6 23 -1.</_><_>4 0 3 23 2.</_></rects></_>
<_><rects><_>1 5 20 1 -1.</_><_>11 5 10 1 2.</_></rects></_>
<_><rects><_>2 8 16 12 -1.</_><_>2 14 16 6 2.</_></rects></_>
<_><rects><_>1 0 5 8 -1.</_><_>1 4 5 4 2.</_></rects></_>
<_><rects><_>12 11 12 10 -1.</_><_>12 11 6 5 2.</_><_>18 16 6 5 2.</_></rects></_>
<_><rects><_>13 12 6 3 -1.</_><_>15 13 2 1 9.</_></rects></_>
<_><rects><_>3 4 18 12 -1.</_><_>9 8 6 4 9.</_></rects></_>
<_><rects><_>0 0 17 3 -1.</_><_>0 1 17 1 3.</_></rects></_>
<_><rects><_>6 8 18 12 -1.</_><_>12 12 6 4 9.</_></rects></_>
<_><rects><_>3 1 19 3 -1.</_><_>3 2 19 1 3.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>15 9 9 6 -1.</_><_>18 9 3 6 3.</_></rects></_>
<_><rects><_>1 20 14 4 -1.</_><_>1 22 14 2 2.</_></rects></_>
<_><rects><_>7 3 5 15 -1.</_><_>7 8 5 5 3.</_></rects></_>
<_><rects><_>2 7 15 15 -1.</_><_>7 12 5 5 9.</_></rects></_>
<_><rects><_>4 12 16 9 -1.</_><_>4 15 16 3 3.</_></rects></_>
<_><rects><_>10 11 5 10 -1.</_><_>10 16 5 5 2.</_></rects></_>
<_><rects><_>10 0 8 24 -1.</_><_>10 8 8 8 3.</_></rects></_>
<_><rects><_>0 0 18 21 -1.</_><_>6 7 6 7 9.</_></rects></_>
<_><rects><_>1 4 18 6 -1.</_><_>7 6 6 2 9.</_></rects></_>
<_><rects><_>21 15 3 3 -1.</_><_>21 16 3 1 3.</_></rects></_>
<_><rects><_>4 2 2 22 -1.</_><_>4 2 1 11 2.</_><_>5 13 1 11 2.</_></rects></_>
<_><rects><_>4 1 18 21 -1.</_><_>10 8 6 7 9.</_></rects></_>
<_><rects><_>15 11 8 6 -1.</_><_>15 11 4 3 2.</_><_>19 14 4 3 2.</_></rects></_>
<_><rects><_>2 8 21 6 -1.</_><_>9 10 7 2 9.</_></rects></_>
<_><rects><_>8 11 14 3 -1.</_><_>15 11 7 3 2.</_></rects></_>
<_><rects><_>2 4 3 6 -1.</_><_>3 4 1 6 3.</_></rects></_>
<_><rects><_>3 13 20 10 -1.</_><_>3 13 10 5 2.</_><_>13 18 10 5 2.</_></rects></_>
<_><rects><_>15 8 8 7 -1.</_><_>19 8 4 7 2.</_></rects></_>
<_><rects><_>2 3 21 18 -1.</_><_>9 9 7 6 9.</_></rects></_>
<_><rects><_>0 2 6 14 -1.</_><_>3 2 3 14 2.</_></rects></_>
<_><rects><_>4 4 15 6 -1.</_><_>9 4 5 6 3.</_></rects></_>
<_><rects><_>0 12 18 2 -1.</_><_>9 12 9 2 2.</_></rects></_>
<_><rects><_>1 6 23 8 -1.</_><_>1 10 23 4 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 6 5 12 -1.</_><_>6 10 5 4 3.</_></rects></_>
<_><rects><_>2 5 6 5 -1.</_><_>4 5 2 5 3.</_></rects></_>
<_><rects><_>0 17 8 6 -1.</_><_>0 20 8 3 2.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>1 8 2 8 3.</_></rects></_>
<_><rects><_>4 10 8 8 -1.</_><_>4 14 8 4 2.</_></rects></_>
<_><rects><_>8 13 12 9 -1.</_><_>12 16 4 3 9.</_></rects></_>
<_><rects><_>3 6 12 9 -1.</_><_>7 9 4 3 9.</_></rects></_>
<_><rects><_>22 7 2 4 -1.</_><_>23 7 1 4 2.</_></rects></_>
<_><rects><_>7 0 15 13 -1.</_><_>12 0 5 13 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 8 24 8 3.</_></rects></_>
<_><rects><_>18 11 6 3 -1.</_><_>21 11 3 3 2.</_></rects></_>
<_><rects><_>0 8 24 15 -1.</_><_>8 13 8 5 9.</_></rects></_>
<_><rects><_>2 3 3 18 -1.</_><_>2 9 3 6 3.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>13 5 4 12 -1.</_><_>13 5 2 6 2.</_><_>15 11 2 6 2.</_></rects></_>
<_><rects><_>9 2 15 18 -1.</_><_>14 8 5 6 9.</_></rects></_>
<_><rects><_>12 18 6 4 -1.</_><_>12 20 6 2 2.</_></rects></_>
<_><rects><_>4 20 3 3 -1.</_><_>5 20 1 3 3.</_></rects></_>
<_><rects><_>8 5 8 12 -1.</_><_>8 9 8 4 3.</_></rects></_>
<_><rects><_>6 10 18 12 -1.</_><_>12 14 6 4 9.</_></rects></_>
<_><rects><_>2 12 3 12 -1.</_><_>3 16 1 4 9.</_></rects></_>
<_><rects><_>21 0 3 21 -1.</_><_>21 7 3 7 3.</_></rects></_>
<_><rects><_>12 4 12 16 -1.</_><_>12 4 6 8 2.</_><_>18 12 6 8 2.</_></rects></_>
<_><rects><_>2 2 18 9 -1.</_><_>8 5 6 3 9.</_></rects></_>
<_><rects><_>11 18 9 6 -1.</_><_>14 20 3 2 9.</_></rects></_>
<_><rects><_>2 2 12 9 -1.</_><_>6 5 4 3 9.</_></rects></_>
<_><rects><_>0 6 18 6 -1.</_><_>6 8 6 2 9.</_></rects></_>
<_><rects><_>11 19 13 4 -1.</_><_>11 21 13 2 2.</_></rects></_>
<_><rects><_>6 10 12 5 -1.</_><_>10 10 4 5 3.</_></rects></_>
<_><rects><_>18 2 4 19 -1.</_><_>20 2 2 19 2.</_></rects></_>
<_><rects><_>12 12 10 12 -1.</_><_>12 12 5 6 2.</_><_>17 18 5 6 2.</_></rects></_>
<_><rects><_>1 0 18 24 -1.</_><_>7 8 6 8 9.</_></rects></_>
<_><rects><_>1 10 14 14 -1.</_><_>1 10 7 7 2.</_><_>8 17 7 7 2.</_></rects></_>
<_><rects><_>0 18 24 6 -1.</_><_>0 21 24 3 2.</_></rects></_>
<_><rects><_>20 7 3 1 -1.</_><_>21 7 1 1 3.</_></rects></_>
<_><rects><_>19 9 4 9 -1.</_><_>21 9 2 9 2.</_></rects></_>
<_><rects><_>0 0 24 18 -1.</_><_>0 6 24 6 3.</_></rects></_>
<_><rects><_>1 9 19 10 -1.</_><_>1 14 19 5 2.</_></rects></_>
<_><rects><_>6 0 18 16 -1.</_><_>6 0 9 8 2.</_><_>15 8 9 8 2.</_></rects></_>
<_><rects><_>7 10 10 8 -1.</_><_>7 14 10 4 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>0 1 6 17 -1.</_><_>3 1 3 17 2.</_></rects></_>
<_><rects><_>1 0 15 24 -1.</_><_>6 8 5 8 9.</_></rects></_>
<_><rects><_>2 2 18 18 -1.</_><_>8 8 6 6 9.</_></rects></_>
<_><rects><_>0 5 15 18 -1.</_><_>5 11 5 6 9.</_></rects></_>
<_><rects><_>1 22 22 2 -1.</_><_>12 22 11 2 2.</_></rects></_>
<_><rects><_>5 0 12 3 -1.</_><_>5 1 12 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>10 0 4 21 -1.</_><_>12 0 2 21 2.</_></rects></_>
<_><rects><_>0 4 2 6 -1.</_><_>0 7 2 3 2.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>0 0 9 4 -1.</_><_>0 2 9 2 2.</_></rects></_>
<_><rects><_>2 9 9 12 -1.</_><_>5 13 3 4 9.</_></rects></_>
<_><rects><_>0 19 24 4 -1.</_><_>8 19 8 4 3.</_></rects></_>
<_><rects><_>2 1 6 22 -1.</_><_>2 1 3 11 2.</_><_>5 12 3 11 2.</_></rects></_>
<_><rects><_>0 10 24 6 -1.</_><_>8 12 8 2 9.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 3 8 18 3.</_></rects></_>
<_><rects><_>2 14 8 8 -1.</_><_>6 14 4 8 2.</_></rects></_>
<_><rects><_>22 5 2 16 -1.</_><_>22 5 1 8 2.</_><_>23 13 1 8 2.</_></rects></_>
<_><rects><_>3 5 18 5 -1.</_><_>9 5 6 5 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>18 11 2 5 -1.</_><_>19 11 1 5 2.</_></rects></_>
<_><rects><_>0 5 24 3 -1.</_><_>8 5 8 3 3.</_></rects></_>
<_><rects><_>2 4 3 14 -1.</_><_>3 4 1 14 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>1 4 3 13 -1.</_><_>2 4 1 13 3.</_></rects></_>
<_><rects><_>0 6 16 14 -1.</_><_>0 6 8 7 2.</_><_>8 13 8 7 2.</_></rects></_>
<_><rects><_>0 18 23 3 -1.</_><_>0 19 23 1 3.</_></rects></_>
<_><rects><_>5 2 13 4 -1.</_><_>5 4 13 2 2.</_></rects></_>
<_><rects><_>1 5 22 8 -1.</_><_>1 5 11 4 2.</_><_>12 9 11 4 2.</_></rects></_>
<_><rects><_>7 13 9 6 -1.</_><_>10 15 3 2 9.</_></rects></_>
<_><rects><_>22 14 2 9 -1.</_><_>22 17 2 3 3.</_></rects></_>
<_><rects><_>16 4 8 20 -1.</_><_>20 4 4 20 2.</_></rects></_>
<_><rects><_>0 11 10 12 -1.</_><_>0 11 5 6 2.</_><_>5 17 5 6 2.</_></rects></_>
<_><rects><_>8 2 12 9 -1.</_><_>12 5 4 3 9.</_></rects></_>
<_><rects><_>10 19 10 4 -1.</_><_>15 19 5 4 2.</_></rects></_>
<_><rects><_>10 2 2 2 -1.</_><_>10 2 1 1 2.</_><_>11 3 1 1 2.</_></rects></_>
<_><rects><_>0 11 24 5 -1.</_><_>8 11 8 5 3.</_></rects></_>
<_><rects><_>2 0 10 10 -1.</_><_>2 0 5 5 2.</_><_>7 5 5 5 2.</_></rects></_>
<_><rects><_>2 4 12 4 -1.</_><_>2 6 12 2 2.</_></rects></_>
<_><rects><_>2 8 18 4 -1.</_><_>2 8 9 2 2.</_><_>11 10 9 2 2.</_></rects></_>
<_><rects><_>3 2 18 21 -1.</_><_>9 9 6 7 9.</_></rects></_>
<_><rects><_>1 0 23 24 -1.</_><_>1 12 23 12 2.</_></rects></_>
<_><rects><_>6 7 13 12 -1.</_><_>6 11 13 4 3.</_></rects></_>
<_><rects><_>1 10 6 3 -1.</_><_>3 11 2 1 9.</_></rects></_>
<_><rects><_>13 16 8 6 -1.</_><_>17 16 4 6 2.</_></rects></_>
<_><rects><_>4 9 11 10 -1.</_><_>4 14 11 5 2.</_></rects></_>
<_><rects><_>19 6 5 6 -1.</_><_>19 8 5 2 3.</_></rects></_>
<_><rects><_>0 11 24 2 -1.</_><_>0 12 24 1 2.</_></rects></_>
<_><rects><_>0 0 24 3 -1.</_><_>0 1 24 1 3.</_></rects></_>
<_><rects><_>10 7 3 12 -1.</_><_>11 11 1 4 9.</_></rects></_>
<_><rects><_>22 1 2 14 -1.</_><_>23 1 1 14 2.</_></rects></_>
<_><rects><_>1 21 23 3 -1.</_><_>1 22 23 1 3.</_></rects></_>
<_><rects><_>17 10 2 2 -1.</_><_>17 10 1 1 2.</_><_>18 11 1 1 2.</_></rects></_>
<_><rects><_>6 3 12 20 -1.</_><_>10 3 4 20 3.</_></rects></_>
<_><rects><_>20 3 3 16 -1.</_><_>21 3 1 16 3.</_></rects></_>
<_><rects><_>4 6 18 12 -1.</_><_>4 6 9 6 2.</_><_>13 12 9 6 2.</_></rects></_>
<_><rects><_>0 20 24 1 -1.</_><_>12 20 12 1 2.</_></rects></_>
<_><rects><_>0 9 24 12 -1.</_><_>8 13 8 4 9.</_></rects></_>
<_><rects><_>2 5 3 19 -1.</_><_>3 5 1 19 3.</_></rects></_>
<_><rects><_>10 5 9 15 -1.</_><_>13 10 3 5 9.</_></rects></_>
<_><rects><_>3 2 18 18 -1.</_><_>9 2 6 18 3.</_></rects></_>
<_><rects><_>20 10 4 8 -1.</_><_>20 10 2 4 2.</_><_>22 14 2 4 2.</_></rects></_>
<_><rects><_>1 12 21 12 -1.</_><_>8 16 7 4 9.</_></rects></_>
<_><rects><_>5 4 16 16 -1.</_><_>5 4 8 8 2.</_><_>13 12 8 8 2.</_></rects></_>
<_><rects><_>0 6 18 18 -1.</_><_>6 12 6 6 9.</_></rects></_>
<_><rects><_>0 0 7 24 -1.</_><_>0 8 7 8 3.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>4 7 16 12 -1.</_><_>4 11 16 4 3.</_></rects></_>
<_><rects><_>8 13 9 9 -1.</_><_>11 16 3 3 9.</_></rects></_>
<_><rects><_>1 6 8 1 -1.</_><_>5 6 4 1 2.</_></rects></_>
<_><rects><_>22 8 2 10 -1.</_><_>23 8 1 10 2.</_></rects></_>
<_><rects><_>15 10 8 12 -1.</_><_>15 10 4 6 2.</_><_>19 16 4 6 2.</_></rects></_>
<_><rects><_>2 6 21 12 -1.</_><_>9 10 7 4 9.</_></rects></_>
<_><rects><_>1 9 4 11 -1.</_><_>3 9 2 11 2.</_></rects></_>
<_><rects><_>21 0 3 22 -1.</_><_>22 0 1 22 3.</_></rects></_>
<_><rects><_>2 14 8 8 -1.</_><_>2 14 4 4 2.</_><_>6 18 4 4 2.</_></rects></_>
<_><rects><_>5 15 6 6 -1.</_><_>8 15 3 6 2.</_></rects></_>
<_><rects><_>9 1 6 21 -1.</_><_>11 8 2 7 9.</_></rects></_>
<_><rects><_>17 0 7 24 -1.</_><_>17 8 7 8 3.</_></rects></_>
<_><rects><_>17 8 4 15 -1.</_><_>19 8 2 15 2.</_></rects></_>
<_><rects><_>0 19 9 4 -1.</_><_>0 21 9 2 2.</_></rects></_>
<_><rects><_>22 0 2 24 -1.</_><_>22 8 2 8 3.</_></rects></_>
<_><rects><_>10 6 8 10 -1.</_><_>10 6 4 5 2.</_><_>14 11 4 5 2.</_></rects></_>
<_><rects><_>1 0 21 4 -1.</_><_>1 2 21 2 2.</_></rects></_>
<_><rects><_>0 12 24 2 -1.</_><_>8 12 8 2 3.</_></rects></_>
<_><rects><_>7 3 6 20 -1.</_><_>9 3 2 20 3.</_></rects></_>
<_><rects><_>16 6 8 14 -1.</_><_>16 6 4 7 2.</_><_>20 13 4 7 2.</_></rects></_>
<_><rects><_>1 1 23 8 -1.</_><_>1 5 23 4 2.</_></rects></_>
<_><rects><_>0 18 2 3 -1.</_><_>1 18 1 3 2.</_></rects></_>
<_><rects><_>4 0 15 2 -1.</_><_>4 1 15 1 2.</_></rects></_>
<_><rects><_>3 0 20 8 -1.</_><_>3 4 20 4 2.</_></rects></_>
<_><rects><_>0 0 3 21 -1.</_><_>1 7 1 7 9.</_></rects></_>
<_><rects><_>0 6 4 9 -1.</_><_>2 6 2 9 2.</_></rects></_>
<_><rects><_>1 0 21 18 -1.</_><_>8 6 7 6 9.</_></rects></_>
<_><rects><_>0 1 3 2 -1.</_><_>1 1 1 2 3.</_></rects></_>
<_><rects><_>10 5 6 14 -1.</_><_>10 5 3 7 2.</_><_>13 12 3 7 2.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>5 4 14 14 -1.</_><_>5 4 7 7 2.</_><_>12 11 7 7 2.</_></rects></_>
<_><rects><_>4 8 18 15 -1.</_><_>10 13 6 5 9.</_></rects></_>
<_><rects><_>0 3 18 21 -1.</_><_>6 10 6 7 9.</_></rects></_>
<_><rects><_>6 21 12 2 -1.</_><_>6 22 12 1 2.</_></rects></_>
<_><rects><_>0 0 3 12 -1.</_><_>1 4 1 4 9.</_></rects></_>
<_><rects><_>1 8 10 14 -1.</_><_>1 8 5 7 2.</_><_>6 15 5 7 2.</_></rects></_>
<_><rects><_>0 0 12 10 -1.</_><_>0 5 12 5 2.</_></rects></_>
<_><rects><_>3 0 18 24 -1.</_><_>9 8 6 8 9.</_></rects></_>
<_><rects><_>4 1 18 18 -1.</_><_>10 7 6 6 9.</_></rects></_>
<_><rects><_>4 1 18 21 -1.</_><_>13 1 9 21 2.</_></rects></_>
<_><rects><_>1 2 23 2 -1.</_><_>1 3 23 1 2.</_></rects></_>
<_><rects><_>6 0 6 12 -1.</_><_>8 4 2 4 9.</_></rects></_>
<_><rects><_>0 10 5 9 -1.</_><_>0 13 5 3 3.</_></rects></_>
<_><rects><_>3 3 18 11 -1.</_><_>9 3 6 11 3.</_></rects></_>
<_><rects><_>8 1 12 21 -1.</_><_>12 8 4 7 9.</_></rects></_>
<_><rects><_>4 3 3 17 -1.</_><_>5 3 1 17 3.</_></rects></_>
<_><rects><_>2 5 21 18 -1.</_><_>9 11 7 6 9.</_></rects></_>
<_><rects><_>13 0 9 19 -1.</_><_>16 0 3 19 3.</_></rects></_>
<_><rects><_>10 12 4 4 -1.</_><_>10 12 2 2 2.</_><_>12 14 2 2 2.</_></rects></_>
<_><rects><_>7 0 12 21 -1.</_><_>11 7 4 7 9.</_></rects></_>
<_><rects><_>0 7 9 13 -1.</_><_>3 7 3 13 3.</_></rects></_>
<_><rects><_>18 9 2 2 -1.</_><_>18 9 1 1 2.</_><_>19 10 1 1 2.</_></rects></_>
<_><rects><_>0 2 19 4 -1.</_><_>0 4 19 2 2.</_></rects></_>
<_><rects><_>4 0 15 24 -1.</_><_>9 8 5 8 9.</_></rects></_>
<_><rects><_>0 3 1 21 -1.</_><_>0 10 1 7 3.</_></rects></_>
<_><rects><_>0 6 2 8 -1.</_><_>1 6 1 8 2.</_></rects></_>
<_><rects><_>21 11 3 5 -1.</_><_>22 11 1 5 3.</_></rects></_>
<_><rects><_>18 8 6 16 -1.</_><_>21 8 3 16 2.</_></rects></_>
<_><rects><_>8 7 6 14 -1.</_><_>8 7 3 7 2.</_><_>11 14 3 7 2.</_></rects></_>
<_><rects><_>6 4 15 15 -1.</_><_>11 9 5 5 9.</_></rects></_>
<_><rects><_>5 6 9 12 -1.</_><_>8 10 3 4 9.</_></rects></_>
<_><rects><_>2 10 21 2 -1.</_><_>9 10 7 2 3.</_></rects></_>
<_><rects><_>23 2 1 12 -1.</_><_>23 6 1 4 3.</_></rects></_>
<_><rects><_>0 3 24 12 -1.</_><_>0 9 24 6 2.</_></rects></_>
<_><rects><_>6 4 12 18 -1.</_><_>10 4 4 18 3.</_></rects></_>
<_><rects><_>3 11 16 10 -1.</_><_>3 16 16 5 2.</_></rects></_>
<_><rects><_>10 4 4 16 -1.</_><_>10 4 2 8 2.</_><_>12 12 2 8 2.</_></rects></_>
<_><rects><_>6 3 18 7 -1.</_><_>12 3 6 7 3.</_></rects></_>
<_><rects><_>8 0 9 24 -1.</_><_>11 0 3 24 3.</_></rects></_>
<_><rects><_>2 12 12 12 -1.</_><_>2 12 6 6 2.</_><_>8 18 6 6 2.</_></rects></_>
<_><rects><_>17 5 6 19 -1.</_><_>20 5 3 19 2.</_></rects></_>
<_><rects><_>8 5 8 16 -1.</_><_>8 5 4 8 2.</_><_>12 13 4 8 2.</_></rects></_>
<_><rects><_>6 10 16 12 -1.</_><_>6 14 16 4 3.</_></rects></_>
<_><rects><_>0 9 22 4 -1.</_><_>11 9 11 4 2.</_></rects></_>
<_><rects><_>6 1 17 6 -1.</_><_>6 4 17 3 2.</_></rects></_>
<_><rects><_>3 13 15 6 -1.</_><_>8 13 5 6 3.</_></rects></_>
<_><rects><_>9 10 6 14 -1.</_><_>9 17 6 7 2.</_></rects></_>
<_><rects><_>7 14 9 3 -1.</_><_>10 15 3 1 9.</_></rects></_>
<_><rects><_>0 0 6 9 -1.</_><_>2 0 2 9 3.</_></rects></_>
<_><rects><_>8 8 3 9 -1.</_><_>9 11 1 3 9.</_></rects></_>
<_><rects><_>12 19 10 2 -1.</_><_>12 20 10 1 2.</_></rects></_>
<_><rects><_>0 18 24 6 -1.</_><_>8 20 8 2 9.</_></rects></_>
<_><rects><_>18 7 6 7 -1.</_><_>20 7 2 7 3.</_></rects></_>
<_><rects><_>3 2 1 10 -1.</_><_>3 7 1 5 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>1 12 21 12 2.</_></rects></_>
<_><rects><_>10 0 9 12 -1.</_><_>13 4 3 4 9.</_></rects></_>
<_><rects><_>7 13 6 9 -1.</_><_>9 16 2 3 9.</_></rects></_>
<_><rects><_>2 0 18 11 -1.</_><_>8 0 6 11 3.</_></rects></_>
<_><rects><_>6 10 10 4 -1.</_><_>6 10 5 2 2.</_><_>11 12 5 2 2.</_></rects></_>
<_><rects><_>4 6 11 12 -1.</_><_>4 10 11 4 3.</_></rects></_>
<_><rects><_>3 2 21 21 -1.</_><_>10 9 7 7 9.</_></rects></_>
<_><rects><_>2 8 2 15 -1.</_><_>2 13 2 5 3.</_></rects></_>
<_><rects><_>6 1 18 15 -1.</_><_>12 6 6 5 9.</_></rects></_>
<_><rects><_>17 0 4 2 -1.</_><_>17 1 4 1 2.</_></rects></_>
<_><rects><_>6 4 12 16 -1.</_><_>10 4 4 16 3.</_></rects></_>
<_><rects><_>1 7 20 8 -1.</_><_>11 7 10 8 2.</_></rects></_>
<_><rects><_>0 8 16 14 -1.</_><_>0 15 16 7 2.</_></rects></_>
<_><rects><_>7 6 12 14 -1.</_><_>7 6 6 7 2.</_><_>13 13 6 7 2.</_></rects></_>
<_><rects><_>8 1 9 19 -1.</_><_>11 1 3 19 3.</_></rects></_>
<_><rects><_>16 18 8 2 -1.</_><_>16 18 4 1 2.</_><_>20 19 4 1 2.</_></rects></_>
<_><rects><_>3 5 3 9 -1.</_><_>4 5 1 9 3.</_></rects></_>
<_><rects><_>0 11 24 4 -1.</_><_>0 13 24 2 2.</_></rects></_>
<_><rects><_>0 7 3 4 -1.</_><_>1 7 1 4 3.</_></rects></_>
<_><rects><_>0 0 3 18 -1.</_><_>1 6 1 6 9.</_></rects></_>
<_><rects><_>5 0 12 21 -1.</_><_>9 7 4 7 9.</_></rects></_>
<_><rects><_>0 12 22 9 -1.</_><_>0 15 22 3 3.</_></rects></_>
<_><rects><_>0 6 24 6 -1.</_><_>8 8 8 2 9.</_></rects></_>
<_><rects><_>7 2 9 17 -1.</_><_>10 2 3 17 3.</_></rects></_>
<_><rects><_>6 6 15 4 -1.</_><_>11 6 5 4 3.</_></rects></_>
<_><rects><_>0 0 24 20 -1.</_><_>0 0 12 10 2.</_><_>12 10 12 10 2.</_></rects></_>
<_><rects><_>4 2 18 21 -1.</_><_>10 9 6 7 9.</_></rects></_>
<_><rects><_>1 4 21 12 -1.</_><_>8 8 7 4 9.</_></rects></_>
<_><rects><_>0 3 3 20 -1.</_><_>1 3 1 20 3.</_></rects></_>
<_><rects><_>6 8 10 6 -1.</_><_>6 8 5 3 2.</_><_>11 11 5 3 2.</_></rects></_>
<_><rects><_>0 0 6 16 -1.</_><_>3 0 3 16 2.</_></rects></_>
<_><rects><_>0 22 19 2 -1.</_><_>0 23 19 1 2.</_></rects></_>
<_><rects><_>10 1 14 22 -1.</_><_>10 1 7 11 2.</_><_>17 12 7 11 2.</_></rects></_>
<_><rects><_>8 7 5 12 -1.</_><_>8 11 5 4 3.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 11 8 2 9.</_></rects></_>
<_><rects><_>3 14 20 1 -1.</_><_>13 14 10 1 2.</_></rects></_>
<_><rects><_>0 2 3 22 -1.</_><_>1 2 1 22 3.</_></rects></_>
<_><rects><_>11 0 8 10 -1.</_><_>11 5 8 5 2.</_></rects></_>
<_><rects><_>1 2 15 18 -1.</_><_>6 8 5 6 9.</_></rects></_>
<_><rects><_>11 15 6 6 -1.</_><_>13 17 2 2 9.</_></rects></_>
<_><rects><_>0 0 20 14 -1.</_><_>0 0 10 7 2.</_><_>10 7 10 7 2.</_></rects></_>
<_><rects><_>5 0 18 21 -1.</_><_>11 7 6 7 9.</_></rects></_>
<_><rects><_>12 1 2 13 -1.</_><_>13 1 1 13 2.</_></rects></_>
<_><rects><_>17 4 2 6 -1.</_><_>17 6 2 2 3.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>2 0 1 24 2.</_></rects></_>
<_><rects><_>11 8 6 14 -1.</_><_>11 15 6 7 2.</_></rects></_>
<_><rects><_>20 2 4 20 -1.</_><_>22 2 2 20 2.</_></rects></_>
<_><rects><_>10 1 2 12 -1.</_><_>10 1 1 6 2.</_><_>11 7 1 6 2.</_></rects></_>
<_><rects><_>1 10 8 9 -1.</_><_>5 10 4 9 2.</_></rects></_>
<_><rects><_>6 8 8 16 -1.</_><_>6 16 8 8 2.</_></rects></_>
<_><rects><_>21 12 3 6 -1.</_><_>22 14 1 2 9.</_></rects></_>
<_><rects><_>0 2 24 15 -1.</_><_>0 7 24 5 3.</_></rects></_>
<_><rects><_>18 0 2 24 -1.</_><_>18 0 1 12 2.</_><_>19 12 1 12 2.</_></rects></_>
<_><rects><_>2 0 2 22 -1.</_><_>3 0 1 22 2.</_></rects></_>
<_><rects><_>14 6 4 15 -1.</_><_>14 11 4 5 3.</_></rects></_>
<_><rects><_>9 9 10 4 -1.</_><_>9 9 5 2 2.</_><_>14 11 5 2 2.</_></rects></_>
<_><rects><_>0 12 3 11 -1.</_><_>1 12 1 11 3.</_></rects></_>
<_><rects><_>6 5 12 16 -1.</_><_>6 5 6 8 2.</_><_>12 13 6 8 2.</_></rects></_>
<_><rects><_>13 18 3 6 -1.</_><_>14 18 1 6 3.</_></rects></_>
<_><rects><_>8 0 3 12 -1.</_><_>8 4 3 4 3.</_></rects></_>
<_><rects><_>3 8 18 8 -1.</_><_>3 8 9 4 2.</_><_>12 12 9 4 2.</_></rects></_>
<_><rects><_>0 3 21 21 -1.</_><_>7 10 7 7 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 8 24 8 3.</_></rects></_>
<_><rects><_>5 8 4 14 -1.</_><_>5 8 2 7 2.</_><_>7 15 2 7 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>20 2 4 10 -1.</_><_>20 7 4 5 2.</_></rects></_>
<_><rects><_>3 3 15 18 -1.</_><_>8 9 5 6 9.</_></rects></_>
<_><rects><_>1 2 4 22 -1.</_><_>3 2 2 22 2.</_></rects></_>
<_><rects><_>4 11 9 12 -1.</_><_>7 11 3 12 3.</_></rects></_>
<_><rects><_>5 11 14 2 -1.</_><_>5 11 7 1 2.</_><_>12 12 7 1 2.</_></rects></_>
<_><rects><_>19 3 3 11 -1.</_><_>20 3 1 11 3.</_></rects></_>
<_><rects><_>5 2 9 9 -1.</_><_>8 5 3 3 9.</_></rects></_>
<_><rects><_>3 18 6 6 -1.</_><_>3 21 6 3 2.</_></rects></_>
<_><rects><_>6 5 12 17 -1.</_><_>10 5 4 17 3.</_></rects></_>
<_><rects><_>1 3 3 18 -1.</_><_>2 3 1 18 3.</_></rects></_>
<_><rects><_>4 5 18 12 -1.</_><_>4 9 18 4 3.</_></rects></_>
<_><rects><_>8 12 6 1 -1.</_><_>10 12 2 1 3.</_></rects></_>
<_><rects><_>7 1 12 15 -1.</_><_>11 6 4 5 9.</_></rects></_>
<_><rects><_>7 4 15 15 -1.</_><_>12 4 5 15 3.</_></rects></_>
<_><rects><_>0 0 24 21 -1.</_><_>8 7 8 7 9.</_></rects></_>
<_><rects><_>18 0 3 24 -1.</_><_>19 8 1 8 9.</_></rects></_>
<_><rects><_>0 20 3 2 -1.</_><_>0 21 3 1 2.</_></rects></_>
<_><rects><_>1 10 18 1 -1.</_><_>7 10 6 1 3.</_></rects></_>
<_><rects><_>5 14 18 4 -1.</_><_>5 16 18 2 2.</_></rects></_>
<_><rects><_>3 1 18 3 -1.</_><_>9 1 6 3 3.</_></rects></_>
<_><rects><_>9 6 6 18 -1.</_><_>11 6 2 18 3.</_></rects></_>
<_><rects><_>0 1 23 14 -1.</_><_>0 8 23 7 2.</_></rects></_>
<_><rects><_>0 0 23 21 -1.</_><_>0 7 23 7 3.</_></rects></_>
<_><rects><_>1 1 18 12 -1.</_><_>7 5 6 4 9.</_></rects></_>
<_><rects><_>23 0 1 24 -1.</_><_>23 12 1 12 2.</_></rects></_>
<_><rects><_>8 0 8 24 -1.</_><_>8 8 8 8 3.</_></rects></_>
<_><rects><_>2 9 22 12 -1.</_><_>2 15 22 6 2.</_></rects></_>
<_><rects><_>0 1 21 8 -1.</_><_>7 1 7 8 3.</_></rects></_>
<_><rects><_>15 1 9 12 -1.</_><_>18 1 3 12 3.</_></rects></_>
<_><rects><_>5 1 16 23 -1.</_><_>13 1 8 23 2.</_></rects></_>
<_><rects><_>17 10 4 6 -1.</_><_>19 10 2 6 2.</_></rects></_>
<_><rects><_>1 17 20 6 -1.</_><_>1 20 20 3 2.</_></rects></_>
<_><rects><_>14 3 10 8 -1.</_><_>14 7 10 4 2.</_></rects></_>
<_><rects><_>5 17 2 2 -1.</_><_>5 17 1 1 2.</_><_>6 18 1 1 2.</_></rects></_>
<_><rects><_>4 21 1 2 -1.</_><_>4 22 1 1 2.</_></rects></_>
<_><rects><_>0 6 24 18 -1.</_><_>0 12 24 6 3.</_></rects></_>
<_><rects><_>3 12 6 3 -1.</_><_>5 13 2 1 9.</_></rects></_>
<_><rects><_>11 12 1 10 -1.</_><_>11 17 1 5 2.</_></rects></_>
<_><rects><_>1 0 21 21 -1.</_><_>1 7 21 7 3.</_></rects></_>
<_><rects><_>2 0 3 24 -1.</_><_>3 8 1 8 9.</_></rects></_>
<_><rects><_>6 18 9 6 -1.</_><_>9 20 3 2 9.</_></rects></_>
<_><rects><_>6 7 12 10 -1.</_><_>10 7 4 10 3.</_></rects></_>
</features></cascade></opencv_storage>
